#include "judge/encoding.hpp"
#include "judge/line_splitter.hpp"
#include "judge/reading.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>

using namespace tempter;
using namespace tempter::judge;
using namespace std::string_literals;

namespace {

/// Such as "2x3 3 S.X..D | short_row@5 | !after_end@9".
std::string summary(std::string_view text) {
    const Reading reading(text);
    std::string all;
    const auto add = [&](const std::string& item) { all += (all.empty() ? "" : " | ") + item; };
    const auto name = [](const Problem& it) { return std::string(name_of(it.fault)) + '@' + std::to_string(it.line); };
    for (const auto& [line, puzzle, error] : reading.cases) {
        const std::string size = std::to_string(puzzle.board.rows) + 'x' + std::to_string(puzzle.board.cols);
        add(error.fault != Fault::none ? name(error)
                                       : size + ' ' + std::to_string(puzzle.time) + ' ' + cells_of(puzzle.board));
    }
    for (const Problem& problem : reading.problems) add('!' + name(problem));
    return all;
}

constexpr auto plain = "2 4 4\nS.X.\n...D\n";
constexpr auto meant = "2x4 4 S.X....D";

void check_all_mean_the_same(std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(summary(text) == meant);
    }
}

} // namespace

TEST_CASE("read_cases gives every case, and every problem in order") {
    const auto [cases, problems] = read_cases("1 2 1\nSD\n1 2 1\nS.\n1 3 2\nD.S\n0 0 0\n1 2 1\nSD\n");
    REQUIRE(cases.size() == 3);
    CHECK(cells_of(cases[0].puzzle.board) == "SD");
    CHECK(cases[1].error.fault == Fault::no_door);
    CHECK(cases[2].puzzle.time == 2);
    REQUIRE(problems.size() == 2);
    CHECK(problems[0] == cases[1].error);
    CHECK(problems[1].fault == Fault::after_end);

    CHECK(read_cases(plain).problems.empty());
    CHECK(read_cases("").problems.at(0).fault == Fault::no_case);
}

TEST_CASE("any spacing and line ends") {
    check_all_mean_the_same({plain, "2 4 4\rS.X.\r...D\r", "2 4 4\r\r\nS.X.\r\r\n...D",
                             "2\t4\t4\nS\t.\tX\t.\n.\t.\t.\tD", "2\n4\n4\nS.X.\n...D\n0\n0\n0", "2 4\n4\nS.X.\n...D",
                             "2 4 4 S . X . . . . D 0 0 0", "2 4 4S.X....D0 0 0", "2 4 4\nS. X.\n... D",
                             "2 4 4\u2028S.X.\u2028...D", "02 +4 004\nS.X.\n...D\n\x1A", "1\n2 4 4\nS.X.\n...D"});
}

TEST_CASE("look-alike and invisible characters") {
    check_all_mean_the_same({"２ ４ ４\nｓ。＃。\n…Ｄ", "\u200B2\u00A04\u30004\nS\u200D.X.\u200E\n\uFEFF‥.D",
                             "2&nbsp;4&#160;4\nS&#x2e;X.\n&hellip;D"});
}

TEST_CASE("encodings") {
    check_all_mean_the_same({"\xA3\xB2\xA1\xA1\xA3\xB4 4\n\xA3\xD3\xA3\xAE\xA3\xD8\xA1\xA3\n\xA1\xAD\xA3\xC4", // GBK
                             "\x81S\x81X\n2 4 4\nS.X.\n...D\n\x81\x44", // GBK whose second bytes are cells
                             "2\xA0"
                             "4\xA0"
                             "4\n\xA0S.X.\n\x85"
                             "D"}); // Windows-1252
    for (const std::size_t low : {0, 1}) {
        for (const std::u16string& opening : {u""s, u"\uFEFF"s, u"样例输入\n"s}) {
            std::string bytes;
            for (const char16_t unit : opening + u"2 4 4\r\nS.X.\r\n…D\r\n") {
                bytes += {static_cast<char>(unit >> 8 * low), static_cast<char>(unit >> 8 * (1 - low))};
            }
            CHECK(summary(bytes) == meant);
            CHECK(encoding_of(bytes) == (low == 0 ? "utf-16le" : "utf-16be"));
        }
    }
}

TEST_CASE("a file's encoding is that of most of its lines") {
    CHECK(encoding_of(plain) == "utf-8");
    CHECK(encoding_of("样例\n输入\n\xE8\xBE") == "utf-8");
    CHECK(encoding_of("\xD1\xF9\xC0\xFD\n1 2 1") == "gbk");
    CHECK(encoding_of("\xA0S\x85") == "windows-1252");
}

TEST_CASE("comments, quotes and markup") {
    check_all_mean_the_same(
        {"/*2 4 4\nS.X.\n...D*/", "/**\n * 2 4 4\n * S.X.\n * ...D\n */", "# 2 4 4\n# S.#.\n# ...D\n#",
         "-- 2 4 4\n-- S.X.\n-- ...D", "> > 2 4 4\n> > S.X.\n> > ...D", "- 2 4 4\n- S.X.\n- ...D",
         "**2 4 4**\n**S.X.**\n**...D**", "`2 4 4`\n`S.X.`\n`...D`", "“2 4 4\nS.X.\n...D”",
         R"(const char* in = "2 4 4\nS.X.\n...D\n0 0 0\n";)", "\"2 4 4\\n\" +\n\"S.X.\\n\" +\n\"...D\\n\";",
         "<pre class=\"in\"><code>2 4 4<BR/>S.<b>X</b>.<br>...D</code></pre>", "<!--2 4 4\nS.X.\n...D-->",
         "2,4,4\n['S','.','X','.'],\n['.','.','.','D']",
         "| 2 | 4 | 4 |\n|---|---|---|\n| S | . | X | . |\n| . | . | . | D |", "2 4 4\nS.X./...D",
         "2 4 4 // N M T\nS.X. // row 1\n...D // YES", "2 4 4\nS.X.  # top\n...D  <- the door",
         "// 2 4 4 // S.X. // ...D"});
}

TEST_CASE("line numbers come off a listing, and off nothing else") {
    check_all_mean_the_same({" 1 2 4 4\n 2 S.X.\n 3 ...D\n 4 0 0 0", "9. 2 4 4\n10. S.X.\n11. ...D",
                             "1 #include <cstdio>\n2 /*\n3\n4 2 4 4\n5 S.X.\n6 ...D\n7 */",
                             "0 first\n1 second\n"s + plain});
    CHECK(summary("1 2 1 SD\n2 4 4 S.X. ...D") == "1x2 1 SD | "s + meant);
    CHECK(summary("1\n2\n3\nSD") == "1x2 3 SD");
    CHECK(summary("7 2 4 4\n8 S.X\n9 ...D") == "short_row@2");
}

TEST_CASE("prose around a case") {
    check_all_mean_the_same(
        {"Sample Input 2 4 4 S.X. ...D 0 0 0 Sample Output YES", "Sample Input2 4 4S.X....D0 0 0Sample OutputYES",
         "样例输入：2 4 4\nS.X.\n...D\n样例输出：YES", "Case 1: 2 4 4\nS.X.\n...D", "样例1 2 4 4 S.X. ...D",
         "2 4 4\n地图如下：\nS.X.\n...D", "1\n2\n3\n4\n5\n"s + plain, "0 0 0 表示输入结束\n以 0 0 0 结束\n"s + plain,
         "2019-05-03 12:30:45\n阅读 120 3 5\n……\n"s + plain, plain + "...\n"s, plain + "######\n"s,
         "'X', 'S', 'D', '.'\nS\n\nis the start\nD\n"s + plain, plain + "\n等等……\n0 1 0 1\n1 0 1 0\n"s,
         "int dx[] = {\n0, 0, 0,\n1, 2, 3};\ndfs(x, y); // 0 0 0\n"s + plain, plain + "(1,1) -> (1,2)\nYES\n"s,
         "1<N, M<7\n"s + plain + "T>0"});
}

TEST_CASE("a damaged case names its line and cause, and spoils no other") {
    const std::pair<std::string, std::string> damaged[] = {
        {"S.X.\n...D", "no_header@4"},
        {"2 4\nS.X.\n...D", "short_header@4"},
        {"3 4\nS.X.", "short_header@4"},
        {"3 3\n...", "short_header@4"},
        {"3 4", "short_header@4"},
        {"3\nS.X.", "short_header@4"},
        {"3 4 5 6\n..X.", "long_header@4"},
        {"3,4,5\nS.X.", "missing_rows@4"},
        {"3,4,5", "missing_rows@4"},
        {"Case 2: 3 4 5\nS.X.", "missing_rows@4"},
        {"SD", "no_header@4"},
        {"\nS.X", "no_header@5"},
        {"2 4 4\n....\nS.XD\nS.XD", "extra_row@7"},
        {"2 4 4 4\nS.X.\n...D", "long_header@4"},
        {"2 4 1,000\nS.X.\n...D", "long_header@4"},
        {"2 4 1\n3\nS.X.\n...D", "long_header@4"},
        {"2 4 4.5\nS.X.\n...D", "bad_number@4"},
        {"2 4 1e3\nS.X.\n...D", "bad_number@4"},
        {"2 4 10 ^ 9\nS.X.\n...D", "bad_number@4"},
        {"2 4 1万\nS.X.\n...D", "bad_number@4"},
        {"2 four 4\nS.X.\n...D", "bad_number@4"},
        {"2 4 T\nS.X.\n...D", "short_header@4"},
        {"2 257 4\nS.X.\n...D", "bad_size@4"},
        {"0 4 4\nS.X.\n...D", "bad_size@4"},
        {"-2 4 4\nS.X.\n...D", "bad_size@4"},
        {"4294967298 4 4\nS.X.\n...D", "bad_size@4"},
        {"2 4 −4\nS.X.\n...D", "bad_time@4"},
        {"2 4 1000000001\nS.X.\n...D", "bad_time@4"},
        {"2 4 18446744073709551620\nS.X.\n...D", "bad_time@4"},
        {"2 4 4\nS.X\n....D", "short_row@5"},
        {"2 4 4 S.X ....D", "short_row@4"},
        {"# 2 4 4\n# S.X\n# ...D", "short_row@5"},
        {"4 2 4\nS . X .\n. . . D", "long_row@5"},
        {"4 2 4\nS.X.\n...D", "long_row@5"},
        {"2 4 5", "missing_rows@4"},
        {"3 4 4\nS.X.\n...D", "missing_rows@4"},
        {"1 4 4\nS.X.\n...D", "extra_row@6"},
        {"2 4 4\nS.X.\n...D\n\n....", "extra_row@8"},
        {"2 4 4\nS.X.\n...D\n.?..", "extra_row@7"},
        {"2 4 4\nS.0.\n...D", "unknown_cell@5"},
        {"2 4 4\nS.X.\n*...D", "unknown_cell@6"},
        {"2 4 4\nS.,X.\n...D", "unknown_cell@5"},
        {"2 4 4\nS.X.\n????\n...D", "unknown_cell@6"},
        {"3 4 4\nS.X.\n0110\n...D", "unknown_cell@6"},
        {"2 4 4\nS . X . ?\n. . . D", "unknown_cell@5"},
        {"2 4 4\n..X.\n...D", "no_start@4"},
        {"2 4 4\nS.X.\ns..D", "second_start@6"},
        {"2 4 4\nS.X.\n....", "no_door@4"},
        {"2 4 4\nS.XD\n...D", "second_door@6"},
    };
    for (const auto& [text, error] : damaged) {
        CAPTURE(text);
        CHECK(summary(plain + text + '\n' + plain) == meant + " | "s + error + " | " + meant);
    }
}

TEST_CASE("a count of cases or a line number never stands in for a missing T") {
    CHECK(Reading("3\n3 3\nS..\n...\n..D").cases.at(0).error == Problem{Fault::short_header, 2, 2, 3});
    CHECK(summary("2\n2 2\nS.\n.D\n2 2\nSX\n.D") == "short_header@2 | short_header@5");
    CHECK(summary("1\n3 4\nS...\n....\n...D") == "short_header@2");
    CHECK(summary("9\n3 3\nS..\n...\n..D") == "short_header@2");
    CHECK(summary("1000\n2 4\nS...\n...D") == "short_header@2");
    CHECK(summary("3\n2 3\nS....D") == "short_header@2");
    CHECK(summary("1 /*\n2 2 2\n3 S.\n4 .D") == "short_header@2");
    CHECK(summary("1 a\n2 b\n3 3 3\n4 S..\n5 ...\n6 ..D") == "short_header@3");
    // These have only one reading.
    check_all_mean_the_same({"2\n4 4\nS.X.\n...D", "1. Paste this\n"s + plain});
    CHECK(summary("3\n3 3 4\nS..\n...\n..D") == "3x3 4 S.......D");
}

TEST_CASE("a doubled header is a warning") {
    CHECK(summary("2 4 4\n"s + plain + plain) == meant + " | "s + meant + " | !doubled_header@2");
    CHECK(summary("2 4 4 2 4 4 S.X. ...D") == meant + " | !doubled_header@1"s);
    CHECK(summary("2 4 5\n"s + plain) == "missing_rows@1 | "s + meant);
    CHECK(Problem{Fault::doubled_header}.is_warning());
}

TEST_CASE("a problem carries its numbers") {
    CHECK(Reading("2 4 4\nS.X\n...D").cases.at(0).error == Problem{Fault::short_row, 2, 3, 4});
    CHECK(Reading("2 4 4\nS.墙.\n...D").cases.at(0).error == Problem{Fault::unknown_cell, 2, U'墙'});
    CHECK(Reading("\nS.X.\n....\n...D").cases.at(0).error == Problem{Fault::no_header, 2, 3, 4});
    CHECK(Reading("0 0 0\n"s + plain + plain).problems == std::vector{Problem{Fault::after_end, 2, 2, 1}});
}

TEST_CASE("the ends of the input") {
    CHECK(summary("0 0 0").empty());
    CHECK(summary("") == "!no_case@1");
    CHECK(summary(plain + "2 4"s) == meant + " | short_header@4"s);
    CHECK(summary("0 4 1\n"s + plain) == meant + " | !empty_header@1"s);
    CHECK(summary("2 4 4 S.X. ...D 0 0 0 2 4 4 S.X. ...D") == meant + " | !after_end@1"s);
    CHECK(summary("0 0 1 2 4 4 S.X. ...D") == meant + " | !empty_header@1"s);
}

TEST_CASE("the largest board and T are accepted") {
    std::string text = "256 256 1000000000\nSD" + std::string(254, '.');
    for (int row = 1; row < 256; ++row) text += '\n' + std::string(256, 'X');
    CHECK(Reading(text).cases.at(0).puzzle.board.is_valid());
}

TEST_CASE("a line that is read in parts loses no case, wherever it is cut") {
    const Puzzle puzzle = Reading(plain).cases.at(0).puzzle;
    for (const std::string one : {"2 4 4 S.X. ...D ", "2\t4\t4S.X....D", "２　４　４　Ｓ。Ｘ。　…Ｄ　",
                                  R"(2 4 4\nS.X.\n...D\n)", "<p class=\"a b\">2&#160;4&#160;4<br>S.X.<br>...D</p>"}) {
        for (const std::size_t indent : {0, 5}) {
            CAPTURE(one, indent);
            std::string line(longest_line_part - 100 * one.size() + indent, ' ');
            for (int i = 0; i < 200; ++i) line += one;
            const Reading reading(line + '\n' + plain, indent == 0 ? std::string_view::npos : 1000);
            REQUIRE(reading.cases.size() == 201);
            CHECK(std::ranges::count(reading.cases, puzzle, &Case::puzzle) == 201);
            CHECK(reading.cases[199].line == 1);
            CHECK(reading.cases[200].line == 2);
        }
    }
}

TEST_CASE("reading stops one byte past the limit") {
    Reading reading("0 0 0");
    Parser parser(reading);
    const std::string megabyte = std::string((1 << 20) - 1, ' ') + '\n';
    for (int i = 0; i < 64; ++i) REQUIRE(parser.feed(megabyte));
    CHECK_FALSE(parser.feed("1"));
    parser.finish();
    CHECK(reading.problems == std::vector{Problem{Fault::input_too_long, 65, 0, 64}});
}
