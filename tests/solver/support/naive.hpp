// The rules again, as plainly as they can be written and sharing no code with the solver.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/board.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace naive {

using Rows = std::vector<std::string>;

inline Rows rows_of(const tempter::Board& board) {
    Rows rows;
    const std::string cells = tempter::cells_of(board);
    for (int row = 0; row < board.rows; ++row) rows.push_back(cells.substr(row * board.cols, board.cols));
    return rows;
}

inline char cell_at(const Rows& rows, int row, int col) {
    return row < 0 || row >= std::ssize(rows) || col < 0 || col >= std::ssize(rows[0]) ? 'X' : rows[row][col];
}

inline void walk(Rows& rows, int row, int col, int moves, std::map<int, long long>& counts) {
    const char cell = cell_at(rows, row, col);
    if (cell == 'D') ++counts[moves];
    if (cell == 'D' || cell == 'X') return;
    rows[row][col] = 'X';
    walk(rows, row - 1, col, moves + 1, counts);
    walk(rows, row + 1, col, moves + 1, counts);
    walk(rows, row, col - 1, moves + 1, counts);
    walk(rows, row, col + 1, moves + 1, counts);
    rows[row][col] = cell;
}

/// The number of paths of each length.
inline std::map<int, long long> counts(const tempter::Board& board) {
    Rows rows = rows_of(board);
    std::map<int, long long> counts;
    walk(rows, board.start / board.cols, board.start % board.cols, 0, counts);
    return counts;
}

inline std::set<int> lengths(const tempter::Board& board) {
    std::set<int> lengths;
    for (const auto& entry : counts(board)) lengths.insert(entry.first);
    return lengths;
}

inline bool is_path(const tempter::Board& board, int time, const std::string& moves) {
    Rows rows = rows_of(board);
    int row = board.start / board.cols;
    int col = board.start % board.cols;
    for (const char move : moves) {
        rows[row][col] = 'X';
        row += static_cast<int>(move == 'D') - static_cast<int>(move == 'U');
        col += static_cast<int>(move == 'R') - static_cast<int>(move == 'L');
        if (cell_at(rows, row, col) == 'X') return false;
    }
    return std::ssize(moves) == time && rows[row][col] == 'D';
}

inline std::set<int> expand(const std::vector<tempter::Run>& runs) {
    std::set<int> lengths;
    for (const tempter::Run& run : runs) {
        for (int length = run.first; length <= run.last; length += 2) lengths.insert(length);
    }
    return lengths;
}

inline bool is_subset(const std::set<int>& part, const std::set<int>& whole) {
    return std::ranges::includes(whole, part);
}

} // namespace naive
