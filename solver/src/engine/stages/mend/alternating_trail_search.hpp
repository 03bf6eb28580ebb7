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
    AlternatingTrailSearch(const Graph& graph, const FractionalSolution& advice, Random& random);

    static constexpr int any_direction = -1; ///< For a loose end only.
    static constexpr int max_strictness = 64;
    static constexpr int local_reach = 300;
    static constexpr int long_reach = 20'000;

    /// A trail that begins by toggling the edge from `origin` in `direction`. If `origin` is a loose end the trail runs
    /// to another; if not, back to `origin`.
    struct Query {
        int origin;
        int direction;
        int reach;                       ///< The search gives up after this many vertices.
        int strictness = max_strictness; ///< The number of steps that one change against the advice is worth.
        bool may_drop = true;            ///< Whether a used vertex may end up unused.
    };

    Task route(const EdgeSet& links, Query query);

    /// The edges of the last trail; empty if none was found.
    [[nodiscard]] const std::vector<int>& trail() const { return trail_; }

    /// The work that the last search took.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    /// A place is a vertex and how the trail came to it: 2 vertex + 1 by adding an edge, 2 vertex by removing one.
    struct Place {
        int search = 0; ///< The other fields hold for this search only.
        int cost = 0;
        int before = -1;
        int depth = 0;
    };

    void go_on_from(const EdgeSet& links, int place);
    void step(const EdgeSet& links, int from, int vertex, int direction, int cost);
    [[nodiscard]] bool is_on_trail(int vertex, int place);
    [[nodiscard]] int cost_of(int odds) const;
    void collect(int place);

    const Graph* graph_;
    const FractionalSolution* advice_;
    Random* random_;
    std::vector<Place> places_;
    std::array<std::vector<int>, 512> queue_; ///< A ring of buckets, by cost.
    int queued_ = 0;
    int search_ = 0;
    Query query_{};
    std::vector<int> trail_;
    std::uint64_t work_ = 0;
};

} // namespace tempter
