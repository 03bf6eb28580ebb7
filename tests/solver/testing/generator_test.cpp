#include "tempter/parser.hpp"
#include "testing/generator.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <array>

using namespace tempter;
using namespace tempter::testing;
using enum Verdict;

TEST_CASE("generated input is balanced, within the judge's limits, and reads back") {
    for (const int cases : {1, 2, 7, 67, 68, 100}) {
        const std::vector<Test> tests = generate({.seed = static_cast<std::uint32_t>(cases), .cases = cases});
        REQUIRE(std::ssize(tests) == cases);
        CHECK(std::ranges::count(tests, no, &Test::verdict) == cases / 2);
        const judge::Input reading =
            judge::read_cases(input_of(tests, {.trailing_spaces = cases < 10, .crlf = cases % 2 == 0}));
        CHECK(std::ranges::equal(reading.cases, tests, {}, &judge::Case::puzzle, &Test::puzzle));
        CHECK(std::ranges::all_of(tests, judge::within_judge_limits, &Test::puzzle));
    }
}

TEST_CASE("the default set is short, begins small, and has both parities of both verdicts") {
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        const std::vector<Test> tests = generate({.seed = seed});
        CHECK(input_of(tests, {}).size() < 2000);
        CHECK(tests.front().puzzle.board.size() <= 9);
        std::array<bool, 4> seen{};
        for (const Test& test : tests) seen[(test.verdict == yes ? 2 : 0) + test.puzzle.time % 2] = true;
        CHECK(seen == std::array{true, true, true, true});
    }
}

TEST_CASE("a path that fails its check stops the generator, which gives that puzzle") {
    const Oracle broken([](const Puzzle& puzzle, Budget& budget, Error& error, std::size_t memory) {
        if (decide(puzzle, budget, memory) == no) return no;
        error = Error::failed_check;
        return unknown;
    });
    const std::vector<Test> tests = generate({.slow = true}, broken);
    REQUIRE(tests.size() == 1);
    CHECK(tests[0].verdict == unknown);
    CHECK(Oracle().verdict_of(tests[0].puzzle) == yes);
}
