// Lets a walk along a cover skip the stretches that have not changed.
//
// The cover's vertices are listed in order, the path and then each loop. A vertex whose edges change afterwards becomes
// a breakpoint. Between two breakpoints the edges still follow the list, so a walk can jump from one to the next.
#pragma once

#include "core/edge_set.hpp"

#include <cstdint>
#include <vector>

namespace tempter {

class Shortcuts {
public:
    /// A walk is at `vertex`, and came there by a move in direction `entry_direction`.
    struct Cursor {
        int vertex;
        int entry_direction;
    };

    /// Requires a cover. Takes linear time.
    explicit Shortcuts(const EdgeSet& edges);

    /// One vertex of each loop that the cover had.
    [[nodiscard]] const std::vector<int>& loops() const { return loops_; }

    /// Call it for both ends of each edge that is toggled.
    void add_breakpoint(int vertex) {
        if (const int index = index_[vertex]; index != no_index)
            breakpoints_[index / 64] |= std::uint64_t{1} << (index % 64);
    }

    /// Advances the cursor by at least one edge and at most `limit`, and past no breakpoint. Returns by how many.
    int jump(const EdgeSet& edges, Cursor& cursor, int limit) const;

private:
    static constexpr int no_index = -1;

    void append_component(const EdgeSet& edges, int first);

    /// The first breakpoint at or beyond `index`, going up if `sign` is 1 and down if it is -1.
    [[nodiscard]] int next_breakpoint(int index, int sign) const;

    std::vector<int> loops_;
    std::vector<Cursor> order_;              ///< The list of vertices, as a forward walk meets them.
    std::vector<int> index_;                 ///< Where each vertex is in `order_`.
    std::vector<std::uint64_t> breakpoints_; ///< A bit for each index. Each component begins and ends with one.
};

} // namespace tempter
