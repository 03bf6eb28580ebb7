#include "testing/paste_kind.hpp"

#include <catch2/catch_test_macros.hpp>

#include <initializer_list>
#include <string>

using namespace tempter::testing;

namespace {

void check_all(PasteKind kind, std::initializer_list<const char*> texts) {
    for (const char* text : texts) {
        CAPTURE(text);
        CHECK(std::string(name_of(classify_paste(text).kind)) == std::string(name_of(kind)));
    }
}

} // namespace

TEST_CASE("a pasted text is told by its kind") {
    check_all(PasteKind::judge_input, {"1 2 1\nSD\n0 0 0", "2 3 4\nS.\n..D", "S..\n..D", "1 2 1 SD",
                                       "Sample Input\n1 2 1\nSD\n0 0 0\nSample Output\nYES"});
    check_all(PasteKind::program_output,
              {"YES\nNO\n", "No", "yes\r\nno", "Case 1: YES\nCase 2: NO", "1 2 1\nYES\n3 4 5\nNO",
               "YES\nSegmentation fault (core dumped)", "$ ./a.out\n1 2 1\nSD\nYES\n0 0 0\n$ "});
    check_all(PasteKind::source_code, {"#include<cstdio>\nint main() { puts(\"NO\"); }", "  public class Main {",
                                       "def dfs(x):", "#include <cstdio>\n/*\n1 2 1\nSD\n*/"});
    check_all(PasteKind::link,
              {"https://example.org/#1.abc", " http://127.0.0.1:8010/\n", "file:///C:/tempter.html#x"});
    check_all(PasteKind::shell_error,
              {"bash: ./a.out: No such file or directory", "zsh: command not found: a",
               "'a' 不是内部或外部命令，也不是可运行的程序", "The '<' operator is reserved for future use.",
               "a.cpp:3:5: error: expected ';'\n    int main() {"});
    check_all(PasteKind::unknown, {"", " \n", "hello", "I have no idea why this fails", "1 2 3"});
}

TEST_CASE("source code and a console say whether they hold a case") {
    CHECK(classify_paste("#include <cstdio>\n/*\n1 2 1\nSD\n*/").has_cases);
    CHECK(classify_paste("1 2 1\nSD\nYES").has_cases);
    CHECK_FALSE(classify_paste("#include <cstdio>").has_cases);
}
