// Finds an alternating trail: a sequence of edges to toggle, such that each vertex on the way is left with two edges or
// none. As with an augmenting path in a matching, a trail that adds an edge into a used vertex must next remove one.
// The search is Dijkstra's, and a change costs more the further it departs from the fractional solution.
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
    /// The graph, the fractional solution and the generator must outlive this.
    AlternatingTrailSearch(const Graph& graph, const FractionalSolution& fractional, Random& random);

    static constexpr int any_direction = -1; ///< For a loose end only.

    /// A high penalty follows the fractional solution closely; a low one finds shorter trails. The costliest step is
    /// about six times this, and must fit in `queue_`.
    static constexpr int max_penalty = 64;

    /// Limits for a search of the neighbourhood, which fails cheaply, and for one that can cross several rooms.
    static constexpr int local_node_limit = 300;
    static constexpr int long_node_limit = 20'000;

    /// A trail that begins by toggling the edge from `origin` in `direction`. If `origin` is a loose end the trail runs
    /// to another; if not, back to `origin`.
    struct Query {
        int origin;
        int direction;
        int node_limit;            ///< The search gives up after expanding this many nodes.
        int penalty = max_penalty; ///< The cost, in steps, of a change that the solution disfavours.
        bool may_drop = true;      ///< Whether a used vertex may end up unused.
    };

    Task find(const EdgeSet& edges, Query query);

    /// The edges of the last trail; empty if none was found.
    [[nodiscard]] const std::vector<int>& trail() const { return trail_; }

    /// The work that the last search took.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    /// A node of the search is a vertex and how the trail came to it: 2 vertex + 1 by adding an edge, 2 vertex by
    /// removing one. Its label holds the cheapest trail to it so far.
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
    std::array<std::vector<int>, 512> queue_; ///< Dial's bucket queue: a ring of buckets, by cost.
    int queued_ = 0;
    int search_ = 0;
    Query query_{};
    std::vector<int> trail_;
    std::uint64_t work_ = 0;
};

} // namespace tempter
