// Reads a key beside the grid, which says what its symbols mean.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// The symbols that the text calls a wall or floor, as in "0 = wall" or "1 表示通路".
[[nodiscard]] std::vector<Symbol> find_named_roles(Lines lines);

} // namespace tempter::judge
