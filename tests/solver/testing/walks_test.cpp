#include "testing/walks.hpp"

#include <catch2/catch_test_macros.hpp>

#include <climits>

using namespace tempter;
using namespace tempter::testing;
using enum WalkFault;
using Walk = std::vector<Position>;

namespace {

/// S . X
/// . . D
Puzzle puzzle_with(int time) {
    return {board_from_cells(2, 3, "S.X..D").value_or(Board{}), time};
}

} // namespace

TEST_CASE("a walk's first fault is named, with its step") {
    const auto checked = [](const Walk& walk, int time = 3) { return check_walk(puzzle_with(time), walk); };
    CHECK(checked({{0, 0}, {0, 1}, {1, 1}, {1, 2}}).fault == none);
    CHECK(checked({}) == WalkCheck{wrong_start, 0});
    CHECK(checked({{0, 1}, {1, 1}}) == WalkCheck{wrong_start, 0});
    CHECK(checked({{0, 0}, {1, 1}}) == WalkCheck{not_a_move, 1});
    CHECK(checked({{0, 0}, {INT_MIN, INT_MAX}}) == WalkCheck{not_a_move, 1});
    CHECK(checked({{0, 0}, {-1, 0}, {0, 0}}) == WalkCheck{off_board, 1});
    CHECK(checked({{0, 0}, {0, 1}, {0, 2}, {1, 2}}) == WalkCheck{through_wall, 2});
    CHECK(checked({{0, 0}, {0, 1}, {0, 0}, {1, 0}}) == WalkCheck{revisits, 2});
    CHECK(checked({{0, 0}, {0, 1}, {1, 1}, {1, 2}, {1, 1}, {1, 2}}, 5) == WalkCheck{through_door, 3});
    CHECK(checked({{0, 0}, {0, 1}, {1, 1}, {1, 0}}) == WalkCheck{not_at_door, 3});
    CHECK(checked({{0, 0}, {0, 1}, {1, 1}, {1, 2}}, 5) == WalkCheck{wrong_time, 3});
}

TEST_CASE("a path is lost in the deepest call that could still be completed") {
    // It goes deeper than that, but into a dead end.
    const std::vector<SearchCall> calls = {{no_call, {0, 0}}, {0, {0, 1}}, {1, {1, 1}}, {2, {1, 0}}, {2, {2, 1}}};
    const LostPath lost = find_lost_path(puzzle_with(3), calls);
    CHECK(lost.call == 2);
    CHECK(lost.followed == 3);
    CHECK(lost.path == Walk{{0, 0}, {0, 1}, {1, 1}, {1, 2}});
    CHECK(lost.exits == Walk{{1, 2}});
}

TEST_CASE("a lost path goes on by the preferred exit, and is whole even with no search") {
    const std::vector<SearchCall> root = {{no_call, {0, 0}}};
    for (const Position exit : Walk{{0, 1}, {1, 0}}) {
        const LostPath lost = find_lost_path(puzzle_with(3), root, exit);
        CHECK(lost.exits.size() == 2);
        CHECK(lost.path.at(1) == exit);
    }
    const LostPath unsearched = find_lost_path(puzzle_with(3), {});
    CHECK(unsearched.call == no_call);
    CHECK(check_walk(puzzle_with(3), unsearched.path).fault == none);
}
