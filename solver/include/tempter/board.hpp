// The board and the rules of moving on it.
#pragma once

#include "tempter/error.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tempter {

inline constexpr int max_side = 256;
inline constexpr int max_time = 1'000'000'000;

/// A cell is named by its index, `row * cols + col`.
inline constexpr int no_cell = -1;

/// The letter of each direction, in the order of `Board::neighbours`: the order that the textbook solution tries.
inline constexpr std::string_view move_letters = "ULDR";

struct Board {
    int rows = 0;
    int cols = 0;
    int start = no_cell;
    int door = no_cell;
    std::vector<std::uint8_t> walls; ///< One entry a cell: 1 for a wall, else 0.

    [[nodiscard]] int size() const { return rows * cols; }
    [[nodiscard]] bool is_floor(int cell) const { return walls[cell] == 0; }

    /// 0 or 1, as on a chessboard. Every move changes it.
    [[nodiscard]] int colour(int cell) const { return (cell / cols + cell % cols) % 2; }

    /// The floor cells one move up, left, down and right of `cell`; `no_cell` at a wall or the board's edge.
    [[nodiscard]] std::array<int, 4> neighbours(int cell) const {
        const int col = cell % cols;
        const auto floor = [&](bool inside, int next) { return inside && is_floor(next) ? next : no_cell; };
        return {floor(cell >= cols, cell - cols), floor(col > 0, cell - 1), floor(cell + cols < size(), cell + cols),
                floor(col + 1 < cols, cell + 1)};
    }

    /// Whether `validate` finds no fault. `Solver`, `Counter` and `decide` test this; other functions require it.
    [[nodiscard]] bool is_valid() const;

    bool operator==(const Board&) const = default;
};

struct Puzzle {
    Board board;
    int time = 0; ///< T, from 0 to `max_time`.

    bool operator==(const Puzzle&) const = default;
};

/// Why the board is invalid, or `Error::none`. A valid board has sides from 1 to `max_side`, an entry in `walls` for
/// each cell, and its start and door on two different floor cells. Takes constant time.
[[nodiscard]] Error validate(const Board& board);

/// The same, and T must be from 0 to `max_time`.
[[nodiscard]] Error validate(const Puzzle& puzzle);

/// The board with these cells, row after row, each one of `.XSD`. Nothing if they do not make a valid board.
[[nodiscard]] std::optional<Board> board_from_cells(int rows, int cols, std::string_view cells);

/// The inverse of `board_from_cells`.
[[nodiscard]] std::string cells_of(const Board& board);

/// The letters of the moves along `cells`, in which each cell is next to the one before.
[[nodiscard]] std::string moves_along(const Board& board, std::span<const int> cells);

/// Whether `moves` lead from the start to the door over floor cells, entering none twice.
[[nodiscard]] bool is_escape(const Board& board, std::string_view moves);

} // namespace tempter
