#include "support/boards.hpp"
#include "support/naive.hpp"
#include "support/scope.hpp"
#include "tempter/solver.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

Answer solve(const Board& board, int time) {
    Budget budget;
    return Solver(board).solve(time, budget);
}

bool is_right(const Answer& answer, const Board& board, int time, const std::set<int>& lengths) {
    if (lengths.contains(time)) return answer.verdict == Verdict::yes && naive::is_path(board, time, answer.moves);
    if (answer.verdict != Verdict::no) return false;
    if (lengths.empty()) return answer.reason == Reason::unreachable;
    const int shortest = *lengths.begin();
    if (time % 2 != shortest % 2) return answer.reason == Reason::parity && answer.bound == shortest;
    if (time < shortest) return answer.reason == Reason::too_soon && answer.bound == shortest;
    if (answer.reason == Reason::too_late) return answer.bound < time && answer.bound >= *lengths.rbegin();
    return answer.reason == Reason::exhausted;
}

/// Asks for every T, then for all at once, then for each path again, now from the stages' records.
bool agrees_with_naive_search(const Board& board) {
    const std::set<int> lengths = naive::lengths(board);
    Budget budget;
    Solver solver(board);
    for (Puzzle puzzle{board, 0}; puzzle.time <= board.size(); ++puzzle.time) {
        const Answer answer = solver.solve(puzzle.time, budget);
        if (!is_right(answer, board, puzzle.time, lengths) || decide(puzzle, budget) != answer.verdict) return false;
    }
    const Times times = solver.times(budget);
    const auto has_path = [&](int time) { return is_right(solver.solve(time, budget), board, time, lengths); };
    return times.unknown.empty() && naive::expand(times.yes) == lengths && std::ranges::all_of(lengths, has_path);
}

/// Returns how many boards were tried.
int try_every_board(int rows, int cols) {
    int tried = 0;
    Board board{.rows = rows, .cols = cols, .walls = std::vector<std::uint8_t>(rows * cols)};
    for (int walls = 0; walls < 1 << board.size(); ++walls) {
        for (int cell = 0; cell < board.size(); ++cell) board.walls[cell] = (walls >> cell) & 1;
        for (int ends = 0; ends < board.size() * board.size(); ++ends) {
            board.start = ends / board.size();
            board.door = ends % board.size();
            if (!board.is_valid()) continue;
            if (!agrees_with_naive_search(board)) FAIL(boards::show(board));
            ++tried;
        }
    }
    return tried;
}

} // namespace

TEST_CASE("the judge's sample") {
    CHECK(solve(boards::parse("S.X./..X./..XD/...."), 5).verdict == Verdict::no);
    CHECK(solve(boards::parse("S.X./..X./...D"), 5).verdict == Verdict::yes);
}

TEST_CASE("every board up to 3x3 agrees with naive search, and under test:all up to 3x4") {
    for (int rows = 1; rows <= 3; ++rows) {
        for (int cols = 1; cols <= (rows < 3 || scope::is_all() ? 4 : 3); ++cols) {
            const int cells = rows * cols;
            CHECK(try_every_board(rows, cols) == (cells * (cells - 1) << cells) / 4);
        }
    }
}

TEST_CASE("random boards agree with naive search") {
    Random random(1);
    for (int round = 0; round < scope::rounds(600); ++round) {
        // Every third board is too long for a bitboard.
        const Board board =
            round % 3 == 0 ? boards::scattered(random, 3, random.between(9, 12), 0.12) : boards::small(random);
        const Board image = boards::turned(board, round % 8);
        INFO(boards::show(image));
        REQUIRE(agrees_with_naive_search(image));
    }
}

TEST_CASE("too late names the simplest ceiling") {
    const auto ceiling_of = [](const char* board, int time) {
        const Answer answer = solve(boards::parse(board), time);
        return std::pair(std::string(name_of(answer.ceiling)), answer.bound);
    };
    using Expected = std::pair<std::string, int>;
    CHECK(ceiling_of("S.D../XX...", 4) == Expected("cells", 2));
    CHECK(ceiling_of("S../.../..D", max_time) == Expected("cells", 8));
    CHECK(ceiling_of(".S./..D/...", 8) == Expected("colours", 6));
    CHECK(ceiling_of("D..X./..X.S/X....", 9) == Expected("parts", 7));
}

TEST_CASE("a wide board's ceiling comes from the linear program") {
    // Two halls side by side, each with one way in and one way out: a path can cross only one of them.
    Board board = boards::open(41);
    for (int i = 0; i < 41; ++i) board.walls[41 + i] = board.walls[39 * 41 + i] = 1;
    for (int row = 1; row < 40; ++row) board.walls[row * 41 + 20] = 1;
    for (const int cell : {41 + 5, 41 + 30, 39 * 41 + 5, 39 * 41 + 30}) board.walls[cell] = 0;
    const Answer answer = solve(board, 1400);
    CHECK(answer.reason == Reason::too_late);
    CHECK(answer.ceiling == Ceiling::links);
    CHECK(answer.bound < 1400);
    CHECK(solve(board, 740).verdict == Verdict::yes);
}

TEST_CASE("the checker of paths refuses each kind of wrong path") {
    const Board board = boards::parse("S.X/.../..D");
    CHECK(is_escape(board, "RDRD"));
    for (const char* moves : {"", "RDR", "RRDD", "UDDDRR", "RLDDRR", "RDRDL", "RDRDLR", "DLDRRR", "RDRd"}) {
        INFO(moves);
        CHECK_FALSE(is_escape(board, moves));
    }
}

TEST_CASE("boards of one row, one column and the greatest size are solved") {
    const Board row = boards::parse("S" + std::string(254, '.') + "D");
    CHECK(solve(row, 255).moves == std::string(255, 'R'));
    CHECK(solve(boards::turned(row, 4), 255).moves == std::string(255, 'D'));
    const Board large = boards::open(max_side);
    CHECK(naive::is_path(large, 58'000, solve(large, 58'000).moves));
}

TEST_CASE("a board without exactly one start and one door is refused") {
    CHECK(board_from_cells(1, 3, "S.D"));
    for (const char* cells : {"S..", "SSD", "S?D", "S..D"}) CHECK_FALSE(board_from_cells(1, 3, cells));
}
