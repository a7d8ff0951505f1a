
#line 1 "the code that calls your class"
#undef main
signed main() { return wordladder_runner::serve<Solution>(); }
