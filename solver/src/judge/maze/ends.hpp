// Places the ends that no symbol marks. Whatever the text says of an end is used or reported, and never passed over.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// `no_cell` for a wall, or a place off the board.
[[nodiscard]] int floor_at(Place place, const Board& board);

[[nodiscard]] bool is_on_border(int cell, int rows, int cols);

/// Tries the places in the text, then the pointers beside the grid, then the gaps in an outer wall, then the corners.
/// Requires a maze with its walls, and no problem so far.
void place_missing_ends(const Grid& grid, Maze& maze);

} // namespace tempter::judge
