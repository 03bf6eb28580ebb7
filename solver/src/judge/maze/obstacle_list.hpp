// A layout that is no grid: "N M K", the start and the door, and then K obstacles, all as rows and columns from 1.
#pragma once

#include "judge/maze/grid.hpp"

#include <optional>

namespace tempter::judge {

/// Nothing if the text is no such list.
[[nodiscard]] std::optional<Grid> redraw_obstacle_list(Lines lines);

} // namespace tempter::judge
