#include "testing/compare.hpp"

#include <catch2/catch_test_macros.hpp>

#include <array>

using namespace tempter;
using namespace tempter::testing;
using enum Verdict;

namespace {

constexpr std::array expected = {yes, no, no};

/// The one format error of an output whose answers are right.
FormatFinding only_finding(std::string_view output) {
    const Comparison comparison = compare(expected, output);
    CHECK(comparison.symptom == Symptom::none);
    CHECK_FALSE(comparison.matches());
    REQUIRE(comparison.format_findings.size() == 1);
    return comparison.format_findings.front();
}

} // namespace

TEST_CASE("an output matches whatever its line ends and encoding") {
    using namespace std::string_view_literals;
    for (const std::string_view output :
         {"YES\nNO\nNO"sv, "\uFEFFYES\r\nNO\r\nNO\r\n\r\n"sv, "\xFF\xFEY\0E\0S\0\n\0N\0O\0\n\0N\0O\0"sv}) {
        CHECK(compare(expected, output).matches());
    }
}

TEST_CASE("what only looks right is reported, and does not shift the answers") {
    CHECK(only_finding("YES\nNo\nno\n").error == FormatError::letter_case);
    CHECK(only_finding("YES\nNo\nno\n").lines == 2);
    CHECK(only_finding("YES\nNO \nNO\n").sample == "NO ");
    CHECK(only_finding("YES\nNO\nN\u200BO\n").line == 3);
    CHECK(only_finding("ＹＥＳ\nNO\nNO\n").error == FormatError::stray_text);
    CHECK(only_finding("Case 1: YES\nNO\nNO\n").error == FormatError::stray_text);
    CHECK(only_finding("YESNONO").error == FormatError::shared_line);
    CHECK(only_finding("YES\n\n\nNO\nNO\n").error == FormatError::blank_line);
    CHECK(only_finding("YES\nnodes = 5\nNO\nNO\n").error == FormatError::not_an_answer);
}

TEST_CASE("wrong answers are listed, with their pattern") {
    CHECK(compare(expected, "debug\nYES\nNO\nYES").differences == std::deque{Difference{2, 4, no}});
    CHECK(compare(expected, "YES\nNO\nYES").symptom == Symptom::false_yes);
    CHECK(compare(expected, "NO\nNO\nNO").symptom == Symptom::false_no);
    CHECK(compare(expected, "NO\nYES\nNO").symptom == Symptom::both_ways);
    CHECK(compare(expected, "YES\nNO\nNO\nNO").symptom == Symptom::extra_answers);
    CHECK(compare(expected, "").symptom == Symptom::missing_answers);
}

TEST_CASE("a case with no known answer is not held against the program") {
    const Comparison comparison = compare(std::array{unknown, no}, "YES\nNO\n");
    CHECK(comparison.matches());
    CHECK(comparison.unchecked == 1);
}

TEST_CASE("the conclusion is the gravest thing found, and only an aligned output has a first wrong case") {
    CHECK(compare(expected, "no\nNO").conclusion() == Conclusion::miscounted);
    CHECK(compare(expected, "no\nNO").may_be_shifted());
    CHECK_FALSE(compare(expected, "no\nNO").first_wrong_case());
    CHECK(compare(expected, "yes\nYES\nYES").conclusion() == Conclusion::wrong_answers);
    CHECK(compare(expected, "yes\nYES\nYES").first_wrong_case() == 1);
    CHECK(compare(expected, "yes\nNO\nNO").conclusion() == Conclusion::format_only);
    CHECK(compare(std::array{unknown}, "NO").conclusion() == Conclusion::nothing_checked);
    CHECK(compare(std::array{unknown, no}, "NO\nNO").conclusion() == Conclusion::partly_checked);
    CHECK(compare(expected, "YES\nNO\nNO").conclusion() == Conclusion::right);
}

TEST_CASE("a line that is read in parts is still one line, with all its answers") {
    std::vector<Verdict> many;
    std::string output;
    while (output.size() < judge::longest_line_part + 100) {
        many.insert(many.end(), {yes, no, no});
        output += "YESNONO";
    }
    const Comparison comparison = compare(many, output);
    CHECK(comparison.conclusion() == Conclusion::format_only);
    REQUIRE(comparison.format_findings.size() == 1);
    CHECK(comparison.format_findings[0].lines == 1);
}

TEST_CASE("a console copied whole is right when pasted, and wrong as a program's own output") {
    const std::string first = "2 2 2\nS.\n.D\n";
    const std::string others = "1 3 2\nSXD\n1 2 3\nSD\n";
    const std::string windows = first + "YES\n1 3 2\nSXD\nNO\n\n1 2 3\nSD\nNO\n0 0 0\n";
    const std::string rule = "\n--------------------------------\n";
    const std::vector<std::string> consoles = {
        windows + rule + "Process exited after 2.5 seconds with return value 0\n请按任意键继续. . .",
        windows + rule + "Process exited after 2 seconds with return value 0\n\xC7\xEB\xB0\xB4. . .", // GBK
        windows + "\nProcess returned 0 (0x0)   execution time : 3.1 s\nPress any key to continue.",
        windows + "\nC:\\no\\a.exe (process 812) exited with code 0 (0x0).\nTo automatically close the console "
                  "when debugging stops, enable it.\nPress any key to close this window . . .",
        windows + "\nC:\\a.exe (进程 812)已退出，代码为 "
                  "0。\n要在调试停止时自动关闭控制台，请启用。\n按任意键关闭此窗口. . .",
        "D:\\oj\\cmake-build-debug\\a.exe\n" + windows + "\n进程已结束，退出代码为 0",
        "Microsoft Windows [版本 10.0]\n(c) Microsoft Corporation。\n\nC:\\Users\\no>a.exe\n" + windows +
            "\nC:\\Users\\no>",
        "PS D:\\oj> .\\a.exe\n" + first + "YES\n" + others + "^Z\nNO\nNO\nPS D:\\oj> ",
        "(base) ann@pc:~/oj$ ./a.out\n" + first + others + "0 0 0YES\nNO\nNOann@pc:~/oj$ ",
        "ann@mac oj % ./a.out\n2 2 2 S. .D 1 3 2 SXD 1 2 3 SD 0 0 0\nYES\nNO\nNO\n",
        "$ g++ a.cpp\n$ ./a.out < in.txt\nYES\nNO\nNO\n[ann@pc oj]# ",
    };
    for (const std::string& copied : consoles) {
        CAPTURE(copied);
        const Comparison pasted = compare(expected, copied, OutputSource::pasted);
        CHECK(pasted.conclusion() == Conclusion::right);
        CHECK(pasted.console_lines > 0);
        CHECK(pasted.exit_status == 0);
        CHECK_FALSE(compare(expected, copied, OutputSource::program).matches());
    }
}

TEST_CASE("a program's own faults still show in a pasted output") {
    for (const char* output : {"2 2 2\nYES\nNO\nNO", "YES\nNO\nNO\n1 2 3", "S.\n.D\nYES\nNO\nNO",
                               "1 2 1\nSD\nSD\nYES\nNO\nNO", "$ ./a\nYES\n\nNO\nNO", "$ ./a\nYES \nNO\nNO",
                               "1 YES\nNO\nNO", "YES\nNO\nNO\n-----", "YES\nNO\nNO\n耗时 3"}) {
        CAPTURE(output);
        CHECK(compare(expected, output, OutputSource::pasted).conclusion() == Conclusion::format_only);
    }
    const Comparison crashed =
        compare(expected, "YES\nProcess exited after 1 seconds with return value 3221225477", OutputSource::pasted);
    CHECK(crashed.symptom == Symptom::missing_answers);
    CHECK(crashed.exit_status == 3221225477);
}
