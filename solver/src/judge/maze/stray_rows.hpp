// Looks for a row that the reader skipped. Without its first or last row a maze is still a maze, with other answers,
// so no later step would notice.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// The lines that are no row of the grid, but look like one, in rising order. A title can look a little like a row, as
/// "Start,,," or "### Maze" does. Such a line counts only if the ends are not both marked, since it may hold one.
[[nodiscard]] std::vector<int> find_stray_rows(const Grid& grid, Lines lines, LineRange around, bool has_both_ends);

} // namespace tempter::judge
