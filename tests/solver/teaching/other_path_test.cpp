#include "support/boards.hpp"
#include "support/naive.hpp"
#include "teaching/other_path.hpp"
#include "tempter/solver.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

TEST_CASE("asking for another path again and again gives each path once, and then a NO") {
    Random random(51);
    int with_several = 0;
    for (int round = 0; round < 60; ++round) {
        const Board board = boards::scattered(random, random.between(2, 5), random.between(3, 5), 0.15);
        for (const auto [time, paths] : naive::counts(board)) {
            if (paths > 12) continue;
            INFO(boards::show(board) << " T=" << time);
            std::vector<std::string> known;
            Answer answer;
            do {
                teaching::OtherPathSearch search({board, time}, known);
                // In small slices, as the page calls it.
                while (!search.finished()) {
                    Budget slice({.work = 100});
                    answer = search.think(slice);
                }
                if (answer.verdict != Verdict::yes) break;
                REQUIRE(naive::is_path(board, time, answer.moves));
                REQUIRE(std::ranges::count(known, answer.moves) == 0);
                known.push_back(answer.moves);
            } while (true);
            REQUIRE(answer.verdict == Verdict::no);
            REQUIRE(std::ssize(known) == paths);
            with_several += paths > 2 ? 1 : 0;
        }
    }
    CHECK(with_several > 30);
}

TEST_CASE("a board too wide to count has other paths too") {
    const Board board = boards::open(41);
    Budget plenty;
    const std::string first = Solver(board).solve(1000, plenty).moves;
    const Answer other = teaching::OtherPathSearch({board, 1000}, {first}).think(plenty);
    CHECK(naive::is_path(board, 1000, other.moves));
    CHECK(other.moves != first);
}
