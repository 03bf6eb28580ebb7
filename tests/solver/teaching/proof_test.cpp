#include "teaching/plain.hpp"
#include "teaching/proof.hpp"
#include "tempter/solver.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;
using namespace tempter::teaching;

TEST_CASE("the usable cells, the shortest path and the segments agree with a list of every path") {
    Random random(5);
    for (int round = 0; round < 1000; ++round) {
        const Board board = plain::random_puzzle(random, 4, 5).board;
        CAPTURE(cells_of(board), board.cols);
        const auto paths = plain::paths_of(board, board.size());
        const Proof proof = proof_of(board);
        std::set<int> used;
        for (const auto& path : paths) used.insert(path.begin(), path.end());
        for (int cell = 0; cell < board.size(); ++cell) {
            REQUIRE((proof.cell_uses[cell] == CellUse::usable) == used.contains(cell));
        }
        if (paths.empty()) {
            REQUIRE(proof.cell_uses[board.door] == CellUse::unreachable);
            continue;
        }
        REQUIRE(proof.counts.cells[0] + proof.counts.cells[1] == std::ssize(used));
        REQUIRE(std::ranges::count(paths, proof.shortest) == 1);
        for (const auto& path : paths) {
            REQUIRE(path.size() >= proof.shortest.size());
            for (const Segment& segment : proof.segments) {
                const auto inside = [&](int cell) { return std::ranges::count(segment.cells, cell) == 1; };
                REQUIRE(std::ranges::count(path, segment.entry) == 1);
                REQUIRE(std::ranges::count_if(path, inside) - 1 <= segment.ceiling);
            }
        }
    }
}

TEST_CASE("the numbers that are drawn give the solver's bound") {
    Random random(6);
    std::set<Ceiling> seen;
    for (int round = 0; round < 3000; ++round) {
        const Board board = plain::random_puzzle(random, 6, 9).board;
        const Proof proof = proof_of(board);
        int sum = 0;
        for (const Segment& segment : proof.segments) sum += segment.ceiling;
        Budget budget;
        const Answer answer = Solver(board).solve(sum + 2, budget);
        REQUIRE(answer.reason == (proof.segments.empty() ? Reason::unreachable : Reason::too_late));
        seen.insert(answer.ceiling);
        if (answer.ceiling == Ceiling::cells) REQUIRE(answer.bound == proof.counts.cell_ceiling());
        if (answer.ceiling == Ceiling::colours) REQUIRE(answer.bound == proof.counts.colour_ceiling());
        if (answer.ceiling == Ceiling::parts) REQUIRE(answer.bound == sum);
    }
    for (const Ceiling each : {Ceiling::cells, Ceiling::colours, Ceiling::parts}) CHECK(seen.contains(each));
}

TEST_CASE("a bottleneck is the usable cell that useless ones lie behind") {
    const Proof proof = proof_of(plain::puzzle_of("S..D./X.XXX/...X.", 0).board);
    CHECK(proof.bottlenecks == std::vector{1, 3});
    CHECK(proof.reached == 9);
    CHECK(proof.cell_uses[14] == CellUse::unreachable);
    REQUIRE(proof.segments.size() == 1);
    CHECK(proof.segments[0].corridor);
    CHECK(proof.segments[0].cells == std::vector{0, 1, 2, 3});
}
