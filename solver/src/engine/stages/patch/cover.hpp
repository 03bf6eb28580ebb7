// A cover (a path-cycle cover of some of the vertices) is a path from the start to the door, and any number of loops
// that touch neither it nor each other. Covers are much easier to change than paths: toggling a cycle of edges gives
// another, as long as no vertex gets three edges.
#pragma once

#include "core/edge_set.hpp"
#include "engine/stages/patch/shortcuts.hpp"

#include <span>
#include <vector>

namespace tempter {

class Cover {
public:
    struct Loop {
        int vertex; ///< Any one on it.
        int size;
    };

    /// Requires edges that are a cover.
    explicit Cover(EdgeSet edges);

    [[nodiscard]] const EdgeSet& edges() const { return edges_; }
    [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }

    /// The edges of the path and the loops.
    [[nodiscard]] int size() const { return edges_.size(); }

    /// The edges of the path alone.
    [[nodiscard]] int path_size() const;

    /// How many edges `toggle` would add, less those it would take away.
    [[nodiscard]] int gain_of(std::span<const int> trail) const;

    /// Requires that the result is a cover. Returns the work done, which averages about the square root of the size.
    std::uint64_t toggle(std::span<const int> trail);

    /// An earlier state of the cover, for `roll_back`.
    struct Checkpoint {
        std::size_t toggles;
        std::vector<Loop> loops;
    };

    [[nodiscard]] Checkpoint checkpoint() const { return {toggled_.size(), loops_}; }
    void roll_back(Checkpoint checkpoint);

    /// The edges toggled since `clear_history`, and not undone.
    [[nodiscard]] std::span<const int> toggled() const { return toggled_; }

    /// Makes all checkpoints invalid.
    void clear_history() { toggled_.clear(); }

    /// The vertex `steps` steps round a loop.
    [[nodiscard]] int along(const Loop& loop, int steps) const;

    struct Exit {
        int vertex;
        int direction;
    };

    /// The edges from a loop to the rest of the graph, which must be connected. Takes time linear in the loop's size.
    [[nodiscard]] std::vector<Exit> exits(const Loop& loop);

private:
    void toggle_edge(int edge);
    void clear_seen();

    /// Notes the loop through `vertex`, unless that is off the cover, on the path, or on a loop already noted.
    std::uint64_t explore(int vertex);

    EdgeSet edges_;
    Shortcuts shortcuts_;
    std::uint64_t jumps_ = 0; ///< Jumps made since the shortcuts were built.
    std::vector<Loop> loops_;
    std::vector<int> toggled_;
    std::vector<int> seen_; ///< `visit_` where a walk has stopped since `clear_seen`; less elsewhere.
    int visit_ = 1;
};

} // namespace tempter
