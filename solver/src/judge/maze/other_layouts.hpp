// The two layouts that are no grid of cells. Each is redrawn as one, and then read like any other.
#pragma once

#include "judge/maze/grid.hpp"

#include <optional>
#include <span>

namespace tempter::judge {

/// A drawing with posts `+` and walls `--` and `|` between its rooms. Posts, walls and rooms each become a cell.
[[nodiscard]] std::optional<Grid> redraw_thin_walls(std::span<const TextLine> lines);

/// "N M K", then the row and column of the start, of the door and of K obstacles, all from 1.
[[nodiscard]] std::optional<Grid> redraw_obstacle_list(std::span<const TextLine> lines);

} // namespace tempter::judge
