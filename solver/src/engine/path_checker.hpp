// Checks a long series of paths, each of which differs from the one before by a few edges. It shares no search code
// with the stages that found them.
//
// The check is a walk from the start. If the ends have one edge each and every other vertex on the way has two, the
// walk cannot enter a vertex twice, so it is a path; its length is counted as it goes. Walking every path in full would
// take seconds at 256×256. So one checked path is kept as a reference, and the walk jumps over the stretches of it
// whose edges have not changed since (square-root decomposition).
#pragma once

#include "core/edge_set.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace tempter {

class PathChecker {
public:
    explicit PathChecker(const Graph& graph) : edges_(graph) {}

    /// Whether `path` leads from the start to the door in `length` moves, entering no vertex twice. Takes linear time.
    [[nodiscard]] bool check_path(const Path& path, int length);

    /// The same for the last path checked with the edges `toggled` added or removed. Requires that the last check
    /// passed. For a few edges it takes, on average, time proportional to the square root of the length.
    [[nodiscard]] bool check_variant(std::span<const int> toggled, int length);

private:
    static constexpr int off_reference = -1;

    /// The number of moves from the start to the door, or -1 if the edges are not a path.
    [[nodiscard]] int walk();
    void mark_changed(int vertex);

    /// The nearest changed index on each side of an unchanged one.
    [[nodiscard]] int changed_above(int index) const;
    [[nodiscard]] int changed_below(int index) const;

    EdgeSet edges_;
    Path reference_;
    std::vector<int> index_;             ///< Of each vertex in `reference_`.
    std::vector<std::uint64_t> changed_; ///< A bit for each index: set at the ends, and where an edge was toggled.
    int steps_ = 0;                      ///< Walked since `reference_` was set.
};

} // namespace tempter
