// Trim: which cells can be on a path at all, and where must every path pass?
//
// A cut vertex (articulation point) is a cell whose removal cuts the floor in two. A path that passes one cannot come
// back, so whatever lies behind it is useless unless the door is there too. What remains is a chain of parts (the
// biconnected components between S and D in the block-cut tree), each sharing one cell with the next. A path is one
// path through each part, chosen freely, so the parts are solved one by one and their lengths add.
#pragma once

#include "core/graph.hpp"

#include <vector>

namespace tempter {

/// The parts in order from the start, each a graph whose start is the door of the one before. A part is a single edge,
/// or has no cut vertex of its own. Empty if the door cannot be reached. Takes linear time.
[[nodiscard]] std::vector<Graph> trim(const Graph& graph);

[[nodiscard]] inline bool is_edge(const Graph& part) {
    return part.size() == 2;
}

/// The parts as one graph. It has no vertex if the door cannot be reached.
[[nodiscard]] Graph usable(const Graph& graph);

/// The usable vertices that are near enough to both ends to be on a path of at most `moves` moves.
/// Requires that there is such a path.
[[nodiscard]] Graph within_reach(const Graph& graph, int moves);

} // namespace tempter
