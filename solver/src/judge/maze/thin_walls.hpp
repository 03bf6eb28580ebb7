// Drawings whose walls run between the cells. Each post, wall and room becomes a cell.
#pragma once

#include "judge/maze/grid.hpp"

#include <optional>

namespace tempter::judge {

/// The symbol of a post or a wall, however it was drawn.
inline constexpr Cell drawn_wall = U"#";

/// With `+--+` and `|`, with box-drawing characters, or with `_` and `|`. Nothing if the text is no such drawing.
[[nodiscard]] std::optional<Grid> redraw_thin_walls(std::span<TextLine> lines);

} // namespace tempter::judge
