// What the words around a grid say about it.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// The first place after a word for each end, as in "start = [0, 4]" or "终点 (5, 5)".
[[nodiscard]] StatedEnds find_named_ends(Lines lines);

/// The symbols that the text calls a wall or floor, as in "0 = wall" or "1 表示通路".
[[nodiscard]] std::vector<Symbol> find_named_roles(Lines lines);

} // namespace tempter::judge
