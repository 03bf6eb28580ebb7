// Gives each distinct symbol of a grid a role, and finds the ends. It never picks between two readings that both work.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// Requires a grid without a problem. `declared` has the roles that the text's own format lays down.
[[nodiscard]] Maze interpret(const Grid& grid, const MazeOptions& options, const std::vector<Symbol>& declared);

} // namespace tempter::judge
