#include "judge/reading.hpp"
#include "testing/compare.hpp"
#include "testing/generator.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <array>

using namespace tempter;
using namespace tempter::testing;
using enum Verdict;

namespace {

constexpr std::array expected = {yes, no, no};

/// The one blemish of an output whose answers are right.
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

TEST_CASE("generated input is balanced, within the judge's limits, and reads back") {
    for (const int cases : {1, 2, 7, 47, 48, 100}) {
        const std::vector<Test> tests = generate({.seed = static_cast<std::uint32_t>(cases), .cases = cases});
        REQUIRE(std::ssize(tests) == cases);
        CHECK(std::ranges::count(tests, no, &Test::verdict) == cases / 2);
        const judge::Reading reading(input_of(tests, {.trailing_spaces = cases < 10, .crlf = cases % 2 == 0}));
        CHECK(std::ranges::equal(reading.cases, tests, {}, &judge::Case::puzzle, &Test::puzzle));
        CHECK(std::ranges::all_of(tests, judge::within_judge_limits, &Test::puzzle));
    }
}

TEST_CASE("the default set is short, begins small, and has both parities of both verdicts") {
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        const std::vector<Test> tests = generate({.seed = seed});
        CHECK(input_of(tests, {}).size() < 1500);
        CHECK(tests.front().puzzle.board.size() <= 9);
        std::array<bool, 4> seen{};
        for (const Test& test : tests) seen[(test.verdict == yes ? 2 : 0) + test.puzzle.time % 2] = true;
        CHECK(seen == std::array{true, true, true, true});
    }
}
