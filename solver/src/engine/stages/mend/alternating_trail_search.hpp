// Finds trails of edges to toggle, such that each vertex on the way is left with two links or none: after adding an
// edge into a used vertex a trail must remove one, and so on. Dijkstra's search prefers the changes that the advice
// allows.
#pragma once

#include "core/edge_set.hpp"
#include "core/random.hpp"
#include "core/task.hpp"
#include "engine/fractional_solution.hpp"

#include <array>
#include <vector>

namespace tempter {

class AlternatingTrailSearch {
public:
    /// The advice must outlive the router.
    AlternatingTrailSearch(const Graph& graph, const FractionalSolution& fractional, Random& random);

    static constexpr int any_direction = -1; ///< For a loose end only.
    static constexpr int max_penalty = 64;
    static constexpr int local_node_limit = 300;
    static constexpr int long_node_limit = 20'000;

    /// A trail that begins by toggling the edge from `origin` in `direction`. If `origin` is a loose end the trail runs
    /// to another; if not, back to `origin`.
    struct Query {
        int origin;
        int direction;
        int node_limit;            ///< The search gives up after this many vertices.
        int penalty = max_penalty; ///< The number of steps that one change against the advice is worth.
        bool may_drop = true;      ///< Whether a used vertex may end up unused.
    };

    Task find(const EdgeSet& edges, Query query);

    /// The edges of the last trail; empty if none was found.
    [[nodiscard]] const std::vector<int>& trail() const { return trail_; }

    /// The work that the last search took.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    /// A place is a vertex and how the trail came to it: 2 vertex + 1 by adding an edge, 2 vertex by removing one.
    struct Label {
        int search = 0; ///< The other fields hold for this search only.
        int cost = 0;
        int parent = -1;
        int depth = 0;
    };

    void expand(const EdgeSet& edges, int node);
    void relax_edge(const EdgeSet& edges, int from, int vertex, int direction, int cost);
    [[nodiscard]] bool is_on_trail(int vertex, int node);
    [[nodiscard]] int cost_of(int value) const;
    void trace_back(int node);

    const Graph* graph_;
    const FractionalSolution* fractional_;
    Random* random_;
    std::vector<Label> labels_;
    std::array<std::vector<int>, 512> queue_; ///< A ring of buckets, by cost.
    int queued_ = 0;
    int search_ = 0;
    Query query_{};
    std::vector<int> trail_;
    std::uint64_t work_ = 0;
};

} // namespace tempter
