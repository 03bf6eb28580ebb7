// Boards for tests: written on one line, random, or turned about.
#pragma once

#include "core/random.hpp"
#include "tempter/board.hpp"

#include <algorithm>
#include <string>

namespace boards {

/// Rows are split by `/`.
inline tempter::Board parse(std::string text) {
    const int rows = 1 + static_cast<int>(std::erase(text, '/'));
    return tempter::board_from_cells(rows, static_cast<int>(text.size()) / rows, text).value();
}

inline std::string show(const tempter::Board& board) {
    std::string text = tempter::cells_of(board);
    for (int row = board.rows - 1; row > 0; --row) text.insert(row * board.cols, "/");
    return text;
}

inline tempter::Board scattered(tempter::Random& random, int rows, int cols, double walls) {
    tempter::Board board{.rows = rows, .cols = cols, .start = random.below(rows * cols)};
    board.door = (board.start + 1 + random.below(board.size() - 1)) % board.size();
    for (int cell = 0; cell < board.size(); ++cell) {
        board.walls.push_back(cell != board.start && cell != board.door && random.chance(walls) ? 1 : 0);
    }
    return board;
}

/// Up to 8×8, with as many walls as naive search needs to be quick.
inline tempter::Board small(tempter::Random& random) {
    const int rows = random.between(2, 8);
    const int cols = random.between(3, 8);
    const int cells = rows * cols;
    while (true) {
        tempter::Board board = scattered(random, rows, cols, cells <= 25 ? 0.08 : cells <= 36 ? 0.18 : 0.3);
        if (std::ranges::count(board.walls, 0) <= 38) return board;
    }
}

/// An open square with the ends in opposite corners.
inline tempter::Board open(int side) {
    return {.rows = side,
            .cols = side,
            .start = 0,
            .door = side * side - 1,
            .walls = std::vector<std::uint8_t>(side * side)};
}

/// One of 16 boards with the same lengths: bit 0 mirrors, bit 1 flips, bit 2 transposes, bit 3 swaps the ends.
inline tempter::Board turned(const tempter::Board& board, int how) {
    tempter::Board image = board;
    if ((how & 4) != 0) std::swap(image.rows, image.cols);
    const auto moved = [&](int cell) {
        const int col = (how & 1) != 0 ? board.cols - 1 - cell % board.cols : cell % board.cols;
        const int row = (how & 2) != 0 ? board.rows - 1 - cell / board.cols : cell / board.cols;
        return (how & 4) != 0 ? col * board.rows + row : row * board.cols + col;
    };
    for (int cell = 0; cell < board.size(); ++cell) image.walls[moved(cell)] = board.walls[cell];
    image.start = moved((how & 8) != 0 ? board.door : board.start);
    image.door = moved((how & 8) != 0 ? board.start : board.door);
    return image;
}

} // namespace boards
