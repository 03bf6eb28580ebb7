// Finds the grids in a text. Every way of splitting it is tried, and the one that makes the most rows is taken.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// A grid without a problem has rows of one width, and sides of at most `max_side`. Its cells point into `lines`.
[[nodiscard]] std::vector<Grid> find_grids(Lines lines);

} // namespace tempter::judge
