// Goes before a C++ solution, whose macros then cannot reach it.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

// Declared here, since <unistd.h> would take names such as `link` from the solution.
namespace wordladder_runner {
std::FILE* orders();
void reply(const std::string& members);

using Words = std::vector<std::string>;

inline std::string json(const std::string& text) {
    std::string quoted = "\"";
    for (unsigned char letter : text) {
        char escape[7];
        std::snprintf(escape, sizeof escape, "\\u%04x", letter);
        bool is_plain = letter >= ' ' && letter != '"' && letter != '\\';
        quoted += is_plain ? std::string(1, letter) : escape;
    }
    return quoted + '"';
}

template <class Value>
std::string json(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        return std::to_string(value);
    } else {
        std::string items;
        for (const auto& item : value) items += (items.empty() ? "" : ",") + json(item);
        return "[" + items + "]";
    }
}

inline std::string next_order() {
    char line[64];
    if (!std::fgets(line, sizeof line, orders())) std::_Exit(0);
    return line;
}

template <class Solution, class Call>
void answer(Call call) {
    if constexpr (std::is_invocable_v<Call, Solution&, std::string&, std::string&, Words&>) {
        std::ifstream question("question.txt");
        std::string begin, end, word;
        Words words;
        std::getline(question, begin);
        std::getline(question, end);
        while (std::getline(question, word)) words.push_back(word);
        reply("");
        next_order();
        auto start = std::chrono::steady_clock::now();
        auto got = call(*new Solution(), begin, end, words);
        std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
        reply("\"got\": " + json(got) + ", \"seconds\": " + json(time.count()) + "e-9");
    }
}

template <class Solution>
int serve() {
    auto length = [](auto& it, auto&... given) -> decltype(it.ladderLength(given...)) {
        return it.ladderLength(given...);
    };
    auto ladders = [](auto& it, auto&... given) -> decltype(it.findLadders(given...)) {
        return it.findLadders(given...);
    };
    using Word = std::string&;
    Words functions;
    if (std::is_invocable_v<decltype(length), Solution&, Word, Word, Words&>)
        functions.push_back("ladderLength");
    if (std::is_invocable_v<decltype(ladders), Solution&, Word, Word, Words&>)
        functions.push_back("findLadders");
    reply("\"functions\": " + json(functions));
    try {
        while (true) {
            if (next_order().rfind("ladderLength", 0) == 0) answer<Solution>(length);
            else answer<Solution>(ladders);
        }
    } catch (const std::bad_alloc&) {
        reply("\"error\": \"std::bad_alloc\", \"out_of_memory\": true");
    } catch (const std::exception& error) {
        reply("\"error\": " + json(std::string("an exception was thrown: ") + error.what()));
    }
    next_order();
    return 0;
}
}  // namespace wordladder_runner

using namespace std;
#define main main_of_the_solution
