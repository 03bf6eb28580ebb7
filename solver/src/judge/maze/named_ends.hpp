// Reads the places of the ends from the words around a grid, as in "start = [0, 4]" or "终点 (5, 5)".
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// Code comes before a comment. An end has a line but no place if the text speaks of it in a way that cannot be read,
/// or gives it two places.
[[nodiscard]] StatedEnds find_named_ends(const Grid& grid, Lines lines, LineRange around);

/// What words such as "1-indexed" say.
[[nodiscard]] Counting find_stated_counting(Lines lines, LineRange around);

} // namespace tempter::judge
