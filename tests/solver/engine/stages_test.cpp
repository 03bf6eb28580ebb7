// Each stage alone against naive search, since in the solver another stage would often get there first.
#include "engine/ceilings.hpp"
#include "engine/stages/backtrack.hpp"
#include "engine/stages/bitboard.hpp"
#include "engine/stages/detour.hpp"
#include "engine/stages/grow/grow.hpp"
#include "engine/stages/patch/patch.hpp"
#include "engine/stages/relax/relax.hpp"
#include "engine/stages/spacing.hpp"
#include "engine/stages/sweep.hpp"
#include "engine/trim.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "support/scope.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

/// A part as a board of its own.
Board board_of(const Graph& part, Board board) {
    std::ranges::fill(board.walls, 1);
    for (const Graph::Vertex& vertex : part.vertices) board.walls[vertex.cell] = 0;
    board.start = part.vertices[part.start].cell;
    board.door = part.vertices[part.door].cell;
    return board;
}

void require_sound(const Facts& facts, const Board& board, const std::set<int>& lengths) {
    REQUIRE(naive::is_subset(lengths, naive::expand(facts.possible().runs())));
    for (const int length : naive::expand(facts.found().runs())) {
        Path cells = facts.path(length);
        for (int& vertex : cells) vertex = facts.graph().vertices[vertex].cell;
        REQUIRE(naive::is_path(board, length, moves_along(board, cells)));
    }
}

/// Runs a stage on the parts of random boards. Whatever it records must be true. Returns the share of the parts, among
/// those with an open length, on which it reached `goal`.
double success_of(Task (*stage)(Facts&), std::uint64_t work, const auto& goal) {
    Random random(2);
    int tried = 0;
    int reached = 0;
    while (tried < scope::rounds(400)) {
        const Board whole = boards::small(random);
        for (const Graph& part : trim(graph_of(whole))) {
            Memory memory{default_memory};
            Facts facts(part, memory);
            if (facts.open().empty()) continue;
            const Board board = board_of(part, whole);
            INFO(boards::show(board));
            const std::set<int> lengths = naive::lengths(board);
            Budget budget({.work = work});
            stage(facts).run(budget);
            require_sound(facts, board, lengths);
            ++tried;
            reached += goal(facts, lengths) ? 1 : 0;
        }
    }
    return static_cast<double>(reached) / tried;
}

bool found_all(const Facts& facts, const std::set<int>& lengths) {
    return naive::expand(facts.found().runs()) == lengths;
}

bool found_longest(const Facts& facts, const std::set<int>& lengths) {
    return facts.found().max() == *lengths.rbegin();
}

bool decided_all(const Facts& facts, const std::set<int>& /*lengths*/) {
    return facts.open().empty();
}

} // namespace

TEST_CASE("the trim keeps the cells that some path uses, and the parts' lengths add") {
    Random random(3);
    for (int round = 0; round < scope::rounds(300); ++round) {
        const Board board = boards::small(random);
        INFO(boards::show(board));
        const std::vector<Graph> parts = trim(graph_of(board));
        const auto counts = naive::counts(board);
        REQUIRE(parts.empty() == counts.empty());
        if (parts.empty()) continue;

        LengthSet sums({0, 0});
        for (const Graph& part : parts) {
            LengthSet lengths;
            for (const int length : naive::lengths(board_of(part, board))) lengths.insert(length);
            sums = sums + lengths;
        }
        REQUIRE(naive::expand(sums.runs()) == naive::lengths(board));

        const Graph kept = usable(graph_of(board));
        REQUIRE(naive::counts(board_of(kept, board)) == counts);
        Board walled = board;
        walled.walls[random.pick(kept.vertices).cell] = 1;
        if (walled.is_valid()) REQUIRE(naive::counts(walled) != counts);

        const ColourCounts colours = colour_counts_of(parts);
        REQUIRE(colours.cell_ceiling() == kept.size() - 1);
        REQUIRE(colours.cell_ceiling() >= colours.colour_ceiling());
        REQUIRE(colours.colour_ceiling() >= parts_ceiling(parts));
        REQUIRE(parts_ceiling(parts) >= counts.rbegin()->first);
    }
}

TEST_CASE("the bitboard search alone") {
    Random random(4);
    for (int round = 0; round < scope::rounds(600); ++round) {
        const Board board = boards::small(random);
        const std::set<int> lengths = naive::lengths(board);
        for (int time = 0; time <= board.size(); ++time) {
            Budget budget;
            BitboardPath path{};
            const Verdict verdict = search_bitboard(board, time, budget, path);
            const std::string moves = verdict == Verdict::yes ? moves_along(board, cells_along(board, path, time)) : "";
            const bool is_right = lengths.contains(time) ? verdict == Verdict::yes && naive::is_path(board, time, moves)
                                                         : verdict == Verdict::no;
            if (!is_right) FAIL(boards::show(board) << " T=" << time);
        }
    }
    SUCCEED();
}

TEST_CASE("growing alone") {
    CHECK(success_of(grow, 20'000, found_all) > 0.9);
}

TEST_CASE("detours alone") {
    CHECK(success_of(detour, 20'000, found_longest) > 0.8);
}

TEST_CASE("patching alone") {
    CHECK(success_of(patch, 50'000, found_longest) > 0.9);
}

TEST_CASE("relaxing alone") {
    const auto proved_longest = [](const Facts& facts, const std::set<int>& lengths) {
        return facts.possible().max() == *lengths.rbegin();
    };
    CHECK(success_of(relax, 300'000, proved_longest) > 0.98);
}

TEST_CASE("branching proves the longest path that the sweep finds, where cuts alone do not") {
    Random random(14);
    for (int branched = 0, round = 0; branched < scope::rounds(2); ++round) {
        REQUIRE(round < 1000);
        const Board board = boards::scattered(random, 18, 18, 0.3);
        INFO(boards::show(board));
        for (const Graph& part : trim(graph_of(board))) {
            if (part.size() < 30) continue;
            Memory memory{default_memory};
            Facts exact(part, memory);
            Budget plenty;
            sweep(exact).run(plenty);
            Facts facts(part, memory);
            facts.add_path(exact.path(exact.found().max()));
            Budget budget({.work = 4'000'000});
            relax(facts).run(budget);
            REQUIRE(facts.possible().max() >= exact.found().max());
            branched += facts.possible().max() < facts.ceiling() ? 1 : 0;
        }
    }
}

TEST_CASE("spacing alone") {
    CHECK(success_of(spacing, 100'000, [](const Facts& facts, const auto&) { return facts.decisions() > 0; }) > 0);

    // Pillars on every second cell, with the ends anywhere.
    Random random(13);
    for (int round = 0; round < 100; ++round) {
        Board board = boards::scattered(random, 7, 9, 0.04);
        for (int cell = 0; cell < board.size(); ++cell)
            board.walls[cell] |= cell / 9 % 2 == 1 && cell % 9 % 2 == 1 ? 1 : 0;
        if (!board.is_valid()) continue;
        for (const Graph& part : trim(graph_of(board))) {
            Memory memory{default_memory};
            Facts facts(part, memory);
            Budget budget;
            spacing(facts).run(budget);
            INFO(boards::show(board));
            require_sound(facts, board_of(part, board), naive::lengths(board_of(part, board)));
        }
    }

    const Graph lattice = graph_of(boards::parse("S..../.X.X./...../.X.X./....D"));
    Memory memory{default_memory};
    Facts facts(lattice, memory);
    Budget budget;
    spacing(facts).run(budget);
    CHECK(naive::expand(facts.possible().runs()) == std::set{8, 12, 16});
}

TEST_CASE("backtracking alone") {
    CHECK(success_of(backtrack, 100'000'000, decided_all) == 1);
}

TEST_CASE("sweeping alone") {
    CHECK(success_of(sweep, 10'000'000, decided_all) == 1);
}

TEST_CASE("spacing holds up to the first missing pillar") {
    Board board = boards::open(13);
    for (int cell = 0; cell < board.size(); ++cell)
        board.walls[cell] = cell / 13 % 2 == 1 && cell % 13 % 2 == 1 ? 1 : 0;
    board.door = 4;
    board.walls[9 * 13 + 9] = 0;
    const Graph graph = graph_of(board);
    Memory memory{default_memory};
    Facts spaced(graph, memory);
    Facts exact(graph, memory);
    Budget budget;
    spacing(spaced).run(budget);
    sweep(exact).run(budget);
    CHECK(naive::is_subset(naive::expand(exact.found().runs()), naive::expand(spaced.possible().runs())));
    CHECK(naive::expand(spaced.possible().within({0, 26}).runs()) == std::set{4, 8, 12, 16, 20, 24});
}
