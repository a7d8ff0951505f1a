// Sets a C++ solution's limits, and takes the standard streams before any of its code runs.
#include <unistd.h>

#include <cstdio>
#include <string>
#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace wordladder_runner {
static std::FILE *input, *signals;

__attribute__((constructor(101))) static void prepare() {
    input = fdopen(dup(0), "r");
    signals = fdopen(dup(1), "w");
    dup2(2, 0);  // standard error leads nowhere
    dup2(2, 1);
#if __has_include(<sys/resource.h>)
    rlimit none{0, 0}, memory{MEMORY_BYTES, MEMORY_BYTES}, stack{100 << 20, 100 << 20};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_STACK, &stack);
#endif
}

std::FILE* orders() { return input; }

void reply(const std::string& members) {
    std::FILE* file = std::fopen("reply.json", "w");
    std::fprintf(file, "{%s}", members.c_str());
    std::fclose(file);
    std::fputs("replied\n", signals);
    std::fflush(signals);
}
}  // namespace wordladder_runner
