// Lets a walk along a cover skip the stretches that have not changed.
//
// The cover's vertices are written down in order, the path and then each loop. A vertex whose links change afterwards
// becomes a stop. Between two stops the links still follow the written order, so a walk can leap from one to the next.
#pragma once

#include "core/edge_set.hpp"

#include <cstdint>
#include <vector>

namespace tempter {

class Shortcuts {
public:
    /// A walk is at `vertex`, and came there by a move in direction `arrival`.
    struct Walker {
        int vertex;
        int arrival;
    };

    /// Requires a cover. Takes linear time.
    explicit Shortcuts(const EdgeSet& links);

    /// One vertex of each loop that the cover had.
    [[nodiscard]] const std::vector<int>& loops() const { return loops_; }

    /// Call it for both ends of each edge that is toggled.
    void stop_at(int vertex) {
        if (const int place = place_[vertex]; place != no_place) stops_[place / 64] |= std::uint64_t{1} << (place % 64);
    }

    /// Moves the walker on by at least one link and at most `limit`, and past no stop. Returns by how many.
    int leap(const EdgeSet& links, Walker& walker, int limit) const;

private:
    static constexpr int no_place = -1;

    void write_strand(const EdgeSet& links, int first);

    /// The first stop at or beyond `place`, going up if `sign` is 1 and down if it is -1.
    [[nodiscard]] int stop_from(int place, int sign) const;

    std::vector<int> loops_;
    std::vector<Walker> order_;        ///< As a walk forwards meets them.
    std::vector<int> place_;           ///< Where each vertex is in `order_`.
    std::vector<std::uint64_t> stops_; ///< A bit for each place. The first and last of each strand are stops.
};

} // namespace tempter
