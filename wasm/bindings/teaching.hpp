// What the bindings of solver/src/teaching/ share.
#pragma once

#include "tempter/board.hpp"
#include "values.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tempter::wasm {

/// Stops the module if these make no valid puzzle.
inline Puzzle puzzle_from(int rows, int cols, const std::string& cells, int time) {
    const std::optional<Board> board = board_from_cells(rows, cols, cells);
    if (!board || time < 0 || time > max_time) __builtin_trap();
    return {.board = *board, .time = time};
}

/// random.cpp registers it.
struct NewPuzzle {
    std::string cells; ///< Empty until it is finished.
    int time = 0;
};

inline NewPuzzle as_new_puzzle(const Puzzle& puzzle) {
    return {.cells = cells_of(puzzle.board), .time = puzzle.time};
}

/// One byte a cell: 1 where the cell's value is `wanted`. The page then needs no copy of the enumeration.
template <class Enumeration>
Bytes mask_of(const std::vector<Enumeration>& cells, Enumeration wanted) {
    std::vector<std::uint8_t> mask(cells.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) mask[cell] = cells[cell] == wanted ? 1 : 0;
    return typed_array_as<Bytes>(mask);
}

} // namespace tempter::wasm
