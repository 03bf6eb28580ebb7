// Invalid input, and paths that break the rules. The real searches give none, so faulty ones stand in for them.
#include "engine.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "tempter/counter.hpp"
#include "tempter/solver.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace tempter;

namespace {

Verdict walk_through_wall(const Board& /*board*/, int /*time*/, Budget& /*budget*/, BitboardPath& path) {
    path = {0, 8, 9, 1, 2, 10, 18, 19};
    return Verdict::yes;
}

// These are for an open 9×9 board, whose vertices are its cells.

Task enter_a_cell_twice(Facts& facts) {
    Path path = facts.path(facts.shortest());
    path.insert(path.begin(), {path[0], path[1]});
    facts.add_path(path);
    co_return;
}

Task leave_the_board(Facts& facts) {
    Path path = facts.path(facts.shortest());
    path.insert(path.begin() + 1, {40, 41});
    facts.add_path(path);
    co_return;
}

Task count_a_loop_as_path(Facts& facts) {
    const Graph& graph = facts.graph();
    const std::array square{graph.edge(30, 2), graph.edge(30, 3), graph.edge(31, 2), graph.edge(39, 3)};
    facts.add_variant(facts.shortest() + 4, facts.shortest(), square);
    co_return;
}

} // namespace

TEST_CASE("every entry point names the fault of an invalid board") {
    const std::vector<std::uint8_t> walls{0, 1, 0, 0};
    const std::vector<std::pair<Board, Error>> cases{
        {{}, Error::invalid_size},
        {{-2, -2, 0, 3, walls}, Error::invalid_size},
        {{1, max_side + 1, 0, 3, std::vector<std::uint8_t>(max_side + 1)}, Error::invalid_size},
        {{65536, 65536, 0, 3, {}}, Error::invalid_size},
        {{2, 2, 0, 3, {}}, Error::invalid_walls},
        {{1, 3, 0, 2, walls}, Error::invalid_walls},
        {{2, 2, no_cell, 3, walls}, Error::invalid_start},
        {{2, 2, 1, 3, walls}, Error::invalid_start},
        {{2, 2, 0, 4, walls}, Error::invalid_door},
        {{2, 2, 0, 1, walls}, Error::invalid_door},
        {{2, 2, 3, 3, walls}, Error::start_is_door},
    };
    for (const auto& [board, expected] : cases) {
        INFO(name_of(expected));
        Budget budget;
        CHECK(validate(board) == expected);

        Solver solver(board);
        CHECK(solver.solve(2, budget).verdict == Verdict::unknown);
        CHECK(solver.solve(2, budget).error == expected);
        CHECK(solver.times(budget) == Times{.unknown = {{1, 65535}, {2, 65534}}, .error = expected});
        CHECK_FALSE(solver.out_of_memory());

        Error error = Error::none;
        CHECK(decide({board, 2}, budget, error) == Verdict::unknown);
        CHECK(error == expected);
        CHECK(decide({board, 2}, budget) == Verdict::unknown);

        const Counts counts = Counter(board).count(budget);
        CHECK(counts.status == Counts::Status::invalid);
        CHECK(counts.error == expected);
    }
}

TEST_CASE("a T out of range is named, and the next call is not harmed") {
    const Board board = boards::open(GENERATE(3, 9));
    Solver solver(board);
    Budget budget;
    Error error = Error::none;
    for (const int time : {-1, std::numeric_limits<int>::min(), max_time + 1}) {
        CHECK(solver.solve(time, budget).verdict == Verdict::unknown);
        CHECK(solver.solve(time, budget).error == Error::invalid_time);
        CHECK(decide({board, time}, budget, error) == Verdict::unknown);
        CHECK(error == Error::invalid_time);
    }
    for (const int time : {0, max_time}) {
        CHECK(solver.solve(time, budget).verdict == Verdict::no);
        CHECK(decide({board, time}, budget, error) == Verdict::no);
        CHECK(error == Error::none);
    }
}

TEST_CASE("a wrong path from the bitboard search is reported as a bug") {
    const Puzzle puzzle{boards::parse("S.../.X../...D"), 7};
    const Searches faulty{.bitboard = walk_through_wall};
    Budget budget;
    Error error = Error::none;
    CHECK(decide_with(faulty, puzzle, budget, error, default_memory) == Verdict::unknown);
    CHECK(error == Error::failed_check);

    const Answer answer = Engine(puzzle.board, default_memory, faulty).solve(puzzle.time, budget);
    CHECK(answer.verdict == Verdict::unknown);
    CHECK(answer.error == Error::failed_check);
}

TEST_CASE("a wrong path from a stage is reported as a bug") {
    const auto [stage, time] = GENERATE(std::pair(&enter_a_cell_twice, 18), std::pair(&leave_the_board, 18),
                                        std::pair(&count_a_loop_as_path, 20));
    const std::array stages{Stage{stage, 1, 1}};
    const Searches faulty{.bitboard = search_bitboard, .stages = stages};
    const Board board = boards::open(9);
    Budget budget;
    Error error = Error::none;
    CHECK(decide_with(faulty, {board, time}, budget, error, default_memory) == Verdict::unknown);
    CHECK(error == Error::failed_check);

    Engine engine(board, default_memory, faulty);
    CHECK(engine.solve(time, budget).error == Error::failed_check);
    const Times refused{.unknown = {{16, 80}}, .error = Error::failed_check};
    CHECK(engine.known_times() == refused);
    CHECK(engine.times(budget) == refused);
}

TEST_CASE("times checks every path, not only the longest") {
    const auto and_a_longer_path = [](Facts& facts) -> Task {
        co_await count_a_loop_as_path(facts);
        Path path{0, 1, 2, 3, 12, 11, 10};
        for (int cell = 9; cell < 72; cell += 9) path.push_back(cell);
        for (int cell = 72; cell <= 80; ++cell) path.push_back(cell);
        facts.add_path(path);
    };
    const std::array stages{Stage{+and_a_longer_path, 1, 1}};
    Engine engine(boards::open(9), default_memory, {.bitboard = search_bitboard, .stages = stages});
    Budget budget;
    CHECK(engine.times(budget).error == Error::failed_check);
    CHECK(engine.solve(22, budget).verdict == Verdict::yes);
}

TEST_CASE("the check of a bitboard path refuses each kind of wrong path") {
    const auto passes = [](const char* board, const std::vector<std::uint8_t>& bits) {
        BitboardPath path{};
        std::ranges::copy(bits, path.begin());
        return is_escape(boards::parse(board), path, static_cast<int>(bits.size()) - 1);
    };
    const char* const board = "S.X/.../..D";
    CHECK(passes(board, {0, 1, 9, 10, 18}));
    CHECK_FALSE(passes(board, {1, 9, 10, 18}));             // It begins elsewhere.
    CHECK_FALSE(passes(board, {0, 1, 9, 10}));              // It ends elsewhere.
    CHECK_FALSE(passes(board, {0, 1, 2, 10, 18}));          // A wall.
    CHECK_FALSE(passes(board, {0, 9, 18}));                 // Diagonal moves.
    CHECK_FALSE(passes(board, {0, 1, 0, 8, 9, 10, 18}));    // The start again.
    CHECK_FALSE(passes(board, {0, 1, 9, 10, 11, 19, 18}));  // Off the right side.
    CHECK_FALSE(passes(board, {0, 8, 16, 24, 25, 17, 18})); // Off the bottom.
    CHECK_FALSE(passes(".......S/D.......", {7, 8}));       // Round the end of a row.
}
