#include "testing/small_cases.hpp"

#include "testing/oracle.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

namespace tempter::testing {
namespace {

/// The judge has no board with a side of 1, so a program may fairly fail on one.
constexpr int least_side = 2;

Test test_of(const Board& board, int time) {
    Puzzle puzzle{board, time};
    const Verdict verdict = Oracle().verdict_of(puzzle);
    return {std::move(puzzle), verdict, "any"};
}

/// Nothing if that row or column holds S or D. Give -1 for the one that stays.
std::optional<Board> without_line(const Board& board, int row, int col) {
    const std::string all = cells_of(board);
    std::string cells;
    for (int cell = 0; cell < board.size(); ++cell) {
        if (cell / board.cols != row && cell % board.cols != col) cells += all[cell];
    }
    return board_from_cells(board.rows - (row >= 0 ? 1 : 0), board.cols - (col >= 0 ? 1 : 0), cells);
}

std::vector<Board> narrower_boards(const Board& board) {
    std::vector<Board> boards;
    const auto add = [&](std::optional<Board> narrower) {
        if (narrower && std::min(narrower->rows, narrower->cols) >= least_side) boards.push_back(std::move(*narrower));
    };
    for (int row = 0; row < board.rows; ++row) add(without_line(board, row, -1));
    for (int col = 0; col < board.cols; ++col) add(without_line(board, -1, col));
    return boards;
}

int walks_from(Board& board, int cell, int most) {
    int walks = 1;
    const std::array<int, 4> neighbours = board.neighbours(cell);
    board.walls[cell] = 1;
    for (const int next : neighbours) {
        if (next != no_cell && walks < most) walks += walks_from(board, next, most - walks);
    }
    board.walls[cell] = 0;
    return walks;
}

} // namespace

std::vector<Test> every_test(int rows, int cols) {
    Board board{.rows = rows, .cols = cols, .walls = std::vector<std::uint8_t>(rows * cols)};
    std::vector<unsigned> wall_sets(1U << board.size());
    std::iota(wall_sets.begin(), wall_sets.end(), 0U);
    std::ranges::stable_sort(wall_sets, {}, [](unsigned walls) { return std::popcount(walls); });

    std::vector<Test> tests;
    for (const unsigned walls : wall_sets) {
        for (int cell = 0; cell < board.size(); ++cell) board.walls[cell] = (walls >> cell) & 1;
        for (board.start = 0; board.start < board.size(); ++board.start) {
            for (board.door = 0; board.door < board.size(); ++board.door) {
                if (!board.is_valid()) continue;
                for (int time = 1; time <= board.size(); ++time) tests.push_back(test_of(board, time));
            }
        }
    }
    return tests;
}

std::vector<Test> simpler_tests(const Puzzle& puzzle) {
    std::vector<Test> tests;
    const std::vector<Board> narrower = narrower_boards(puzzle.board);
    for (int time = 1; time <= puzzle.time; ++time) {
        for (const Board& board : narrower) {
            if (time <= board.size() || time == puzzle.time) tests.push_back(test_of(board, time));
        }
    }
    for (int time = 1; time < puzzle.time; ++time) tests.push_back(test_of(puzzle.board, time));
    for (int cell = 0; cell < puzzle.board.size(); ++cell) {
        if (puzzle.board.is_floor(cell)) continue;
        Board opener = puzzle.board;
        opener.walls[cell] = 0;
        tests.push_back(test_of(opener, puzzle.time));
    }
    return tests;
}

int count_walks(const Board& board, int most) {
    Board marked = board;
    return walks_from(marked, board.start, most);
}

} // namespace tempter::testing
