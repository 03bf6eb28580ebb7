// Ceilings (upper bounds on the length of a path) that come from counting cells.
#pragma once

#include "core/graph.hpp"

#include <array>
#include <span>

namespace tempter {

/// The cells of a chain of parts, by colour.
struct ColourCounts {
    std::array<int, 2> cells{};
    int start_colour = 0;
    int door_colour = 0;

    /// A path of T moves has T + 1 cells.
    [[nodiscard]] int cell_ceiling() const { return cells[0] + cells[1] - 1; }

    /// A path alternates colours. If its ends differ in colour it has as many cells of one as of the other;
    /// if not, it has one more of the colour of its ends.
    [[nodiscard]] int colour_ceiling() const;
};

/// Requires at least one part.
[[nodiscard]] ColourCounts colour_counts_of(std::span<const Graph> parts);

/// The colour ceiling of each part, added up. A surplus of one colour in one part cannot make up for another part's
/// lack.
[[nodiscard]] int parts_ceiling(std::span<const Graph> parts);

} // namespace tempter
