#include "tempter/parser.hpp"
#include "testing/mistakes.hpp"
#include "testing/small_cases.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <set>
#include <tuple>

using namespace tempter;
using namespace tempter::testing;

TEST_CASE("every board of a size is listed once, with every T") {
    const std::vector<Test> tests = every_test(3, 2);
    std::set<std::pair<std::string, int>> distinct;
    for (const Test& test : tests) distinct.emplace(cells_of(test.puzzle.board), test.puzzle.time);
    // The places of S and D, the walls of the other four cells, and T.
    CHECK(tests.size() == std::size_t{6} * 5 * 16 * 6);
    CHECK(distinct.size() == tests.size());
    CHECK(distinct.contains({"...SD.", 2}));
    CHECK(floor_cells(tests.front().puzzle.board) == 6);

    // From each of 4 corners: to 2 neighbours in 1 move with any walls and in 3 with none, and across by 3 sets of
    // walls.
    CHECK(std::ranges::count(every_test(2, 2), Verdict::yes, &Test::verdict) == 4 * (2 * (4 + 1) + 3));
}

TEST_CASE("a simpler test is smaller, earlier or more open, and within the judge's limits") {
    const auto measure = [](const Puzzle& it) { return std::tuple(it.board.size(), it.time, -floor_cells(it.board)); };
    const Puzzle puzzle{board_from_cells(3, 3, "S.X.X...D").value_or(Board{}), 4};
    const std::vector<Test> tests = simpler_tests(puzzle);
    CHECK(tests.size() == 2 * 4 + 3 + 2); // Without the middle row or column at each T; each earlier T; each wall.
    for (const Test& test : tests) {
        CHECK(measure(test.puzzle) < measure(puzzle));
        CHECK(judge::within_judge_limits(test.puzzle));
    }
    CHECK(simpler_tests({board_from_cells(2, 2, "S..D").value_or(Board{}), 1}).empty());
}

TEST_CASE("walks are counted up to a cap") {
    const Board board = board_from_cells(2, 2, "S..D").value_or(Board{});
    CHECK(count_walks(board, 100) == 7);
    CHECK(count_walks(board, 5) == 5);
}
