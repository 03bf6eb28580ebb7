// Words and letters that stand beside a grid to show its ends, such as "<- exit" after a row, or "S" over a gap.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// Those above the grid, then those on its rows, then those below it. On one line, they are from left to right.
[[nodiscard]] std::vector<Pointer> find_pointers(const Grid& grid, Lines lines, LineRange around);

/// `no_cell` if that is not clear. Nothing for a word over or under a closed wall, which is only a heading.
/// Requires that `pointer` is an element of `all`.
[[nodiscard]] std::optional<int> cell_meant_by(const Pointer& pointer, std::span<const Pointer> all,
                                               const Board& board);

} // namespace tempter::judge
