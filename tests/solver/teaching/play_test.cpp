#include "support/scope.hpp"
#include "teaching/game.hpp"
#include "teaching/hint_search.hpp"
#include "teaching/plain.hpp"
#include "teaching/puzzle_generator.hpp"
#include "teaching/random_puzzle.hpp"

#include <catch2/catch_test_macros.hpp>

#include <tuple>

using namespace tempter;
using namespace tempter::teaching;

namespace {

Hint hint_for(const Puzzle& puzzle, const std::string& moves) {
    HintSearch search(puzzle, moves);
    Hint hint;
    while (!search.finished()) {
        Budget slice({.work = 2000});
        hint = search.think(slice);
    }
    return hint;
}

Puzzle set(const PuzzleRequest& request) {
    std::optional<Puzzle> puzzle;
    Budget budget;
    generate_puzzle(request, puzzle).run(budget);
    return puzzle.value();
}

/// The most of these moves that some solution starts with; -1 if there is no solution.
int last_winnable(const Puzzle& puzzle, const std::string& moves) {
    int most = -1;
    for (const auto& path : plain::solutions_of(puzzle)) {
        const std::string solution = moves_along(puzzle.board, path);
        most = std::max(most, static_cast<int>(std::ranges::mismatch(moves, solution).in1 - moves.begin()));
    }
    return most;
}

} // namespace

TEST_CASE("a walk stops at the first move that breaks a rule, and names the rule") {
    const auto after = [](int time, const char* moves) {
        const Position position = walk(plain::puzzle_of("S.D/..X/.X.", time), moves);
        return std::tuple(position.moves, position.state, position.illegal_move);
    };
    CHECK(after(4, "DRUR") == std::tuple("DRUR", GameState::won, IllegalMove::none));
    CHECK(after(4, "DRURL") == std::tuple("DRUR", GameState::won, IllegalMove::over));
    CHECK(after(4, "UD") == std::tuple("", GameState::walking, IllegalMove::wall));
    CHECK(after(4, "DRR") == std::tuple("DR", GameState::walking, IllegalMove::wall));
    CHECK(after(4, "DU") == std::tuple("D", GameState::walking, IllegalMove::sunk));
    CHECK(after(4, "RR") == std::tuple("R", GameState::walking, IllegalMove::shut));
    CHECK(after(4, "DD") == std::tuple("DD", GameState::stuck, IllegalMove::none));
    CHECK(after(4, "RDLD") == std::tuple("RDLD", GameState::late, IllegalMove::none));
    CHECK(after(0, "R") == std::tuple("", GameState::late, IllegalMove::over));
    CHECK(walk(plain::puzzle_of("S.D/..X/.X.", 4), "R").exits == std::vector{4});
}

TEST_CASE("hints win from every position that can be won, and lead back to one from every other") {
    Random random(7);
    std::array<int, 5> seen{};
    for (int round = 0; round < 400; ++round) {
        const Puzzle puzzle = plain::random_puzzle(random, 4, 5);
        CAPTURE(cells_of(puzzle.board), puzzle.board.cols, puzzle.time);
        Position position = walk(puzzle, "");
        for (int at = puzzle.board.start; position.state != GameState::won;) {
            std::string moves = position.moves;
            CAPTURE(moves);
            const Hint hint = hint_for(puzzle, moves);
            const int winnable = last_winnable(puzzle, moves);
            ++seen[static_cast<int>(hint.kind)];
            REQUIRE((hint.kind == Hint::Kind::impossible) == (winnable < 0));
            if (winnable < 0) break;
            REQUIRE(hint.kind == (winnable == std::ssize(moves) ? Hint::Kind::move : Hint::Kind::back));
            REQUIRE(hint.back == std::ssize(moves) - winnable);
            for (moves.resize(winnable); std::ssize(moves) < puzzle.time;) moves += hint_for(puzzle, moves).move;
            REQUIRE(is_escape(puzzle.board, moves));

            if (position.exits.empty()) break;
            const std::array step{at, random.pick(position.exits)};
            position = walk(puzzle, position.moves + moves_along(puzzle.board, step));
            at = step[1];
        }
    }
    for (const auto kind : {Hint::Kind::move, Hint::Kind::back, Hint::Kind::impossible}) {
        CHECK(seen[static_cast<int>(kind)] > 30);
    }
}

TEST_CASE("a hint that has had no time says that it does not know") {
    Budget none({.work = 0});
    CHECK(HintSearch(plain::puzzle_of("S.D", 2), "").think(none).kind == Hint::Kind::unknown);
}

TEST_CASE("a new puzzle has exactly one solution, and harder ones have more forks") {
    for (int side = 4; side <= (scope::is_all() ? 7 : 5); ++side) {
        int easier = 0;
        for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
            int forks = 0;
            for (std::uint64_t seed = 0; seed < 2; ++seed) {
                const Puzzle puzzle = set({.side = side, .difficulty = difficulty, .seed = seed});
                CAPTURE(cells_of(puzzle.board), puzzle.time);
                const auto solutions = plain::solutions_of(puzzle);
                REQUIRE(puzzle.board.size() == side * side);
                REQUIRE(solutions.size() == 1);
                REQUIRE_FALSE(plain::paths_of(puzzle.board, puzzle.time - 1).empty());
                forks += forks_along(puzzle, moves_along(puzzle.board, solutions[0]));
            }
            CHECK(forks > std::exchange(easier, forks));
        }
    }
}

TEST_CASE("a seed gives the same puzzle every time") {
    CHECK(set({.side = 5, .seed = 1}) == set({.side = 5, .seed = 1}));
    CHECK(set({.side = 5, .seed = 1}) != set({.side = 5, .seed = 2}));
}

TEST_CASE("a random puzzle has the size asked for, a path of T moves, and its seed's walls") {
    for (const auto& [rows, cols] : {std::pair{1, 2}, {2, 1}, {1, 9}, {2, 2}, {6, 6}, {5, 12}}) {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Puzzle puzzle = random_puzzle(rows, cols, seed);
            REQUIRE(std::pair(puzzle.board.rows, puzzle.board.cols) == std::pair(rows, cols));
            Budget budget;
            REQUIRE(decide(puzzle, budget) == Verdict::yes);
        }
    }
    const Puzzle large = random_puzzle(100, 100, 1);
    CHECK(std::abs(std::ranges::count(large.board.walls, 1) - 2200) < 200);
    CHECK(large == random_puzzle(100, 100, 1));
    CHECK(large != random_puzzle(100, 100, 2));
}

TEST_CASE("a turn into a dead end is no fork") {
    CHECK(forks_along(plain::puzzle_of("S.D/X.X", 2), "RR") == 0);
    CHECK(forks_along(plain::puzzle_of("S.D/..X", 4), "DRUR") == 1);
}
