#include "engine/stages/patch/alternating_trail_search.hpp"

#include <algorithm>
#include <utility>

namespace tempter {

AlternatingTrailSearch::AlternatingTrailSearch(const Graph& graph, const FractionalSolution& fractional, Random& random)
    : graph_(&graph), fractional_(&fractional), random_(&random), labels_(std::size_t{2} * graph.size()) {}

Task AlternatingTrailSearch::find(const EdgeSet& edges, Query query) {
    ++search_;
    query_ = query;
    trail_.clear();
    work_ = 20;
    const int origin = query.origin;
    const bool is_open = edges.is_loose_end(origin);
    const bool began_by_adding = is_open || !edges.has(origin, query.direction);
    const auto ends_trail = [&](int vertex, bool by_adding) {
        if (is_open) return vertex != origin && edges.is_loose_end(vertex);
        if (vertex != origin) return false;
        if (by_adding != began_by_adding) return true;
        return by_adding ? edges.at(origin) == 0 : !graph_->is_end(origin);
    };

    for (int first = 0; first < 4; ++first) {
        const bool is_asked = query.direction == any_direction || first == query.direction;
        if (is_asked && graph_->next(origin, first) != no_vertex) relax_edge(edges, -1, origin, first, 0);
    }
    std::uint64_t reported = 0;
    for (int cost = 0; queued_ > 0; ++cost) {
        std::vector<int>& bucket = queue_[cost % queue_.size()];
        for (const int node : bucket) {
            if (!trail_.empty() || query.node_limit <= 0 || labels_[node].cost != cost) continue;
            --query.node_limit;
            work_ += 5;
            if (ends_trail(node / 2, node % 2 == 1)) {
                trace_back(node);
            } else if (node / 2 != origin && !edges.is_loose_end(node / 2)) {
                expand(edges, node);
            }
        }
        queued_ -= static_cast<int>(bucket.size());
        bucket.clear();
        if (work_ - reported >= 5000) co_yield work_ - std::exchange(reported, work_);
    }
    co_yield work_ - reported;
}

void AlternatingTrailSearch::expand(const EdgeSet& edges, int node) {
    const int vertex = node / 2;
    const bool by_adding = node % 2 == 1;
    const int cost = labels_[node].cost;
    const int value = fractional_->vertices[vertex];
    for (int direction = 0; direction < 4; ++direction) {
        if (graph_->next(vertex, direction) == no_vertex) continue;
        const bool adds = !edges.has(vertex, direction);
        if (adds != by_adding) {
            relax_edge(edges, node, vertex, direction, cost);
        } else if (adds && edges.at(vertex) == 0) {
            relax_edge(edges, node, vertex, direction, cost + cost_of(value));
        } else if (!adds && query_.may_drop && !graph_->is_end(vertex)) {
            relax_edge(edges, node, vertex, direction, cost + cost_of(FractionalSolution::one - value));
        }
    }
}

void AlternatingTrailSearch::relax_edge(const EdgeSet& edges, int from, int vertex, int direction, int cost) {
    const int next = graph_->next(vertex, direction);
    const bool adds = !edges.has(vertex, direction);
    const int value = fractional_->edges[graph_->edge(vertex, direction)];
    // The noise makes a repeated query find another trail. More noise would outweigh the costs.
    cost += 1 + random_->below(4) + cost_of(adds ? value : FractionalSolution::one - value);
    Label& node = labels_[2 * next + (adds ? 1 : 0)];
    if (node.search == search_ && node.cost <= cost) return;
    const int depth = from < 0 ? 0 : labels_[from].depth + 1;
    if (next == query_.origin ? depth < 2 : is_on_trail(next, from)) return;
    node = {.search = search_, .cost = cost, .parent = from, .depth = depth};
    queue_[cost % queue_.size()].push_back(static_cast<int>(&node - labels_.data()));
    ++queued_;
}

/// Whether the trail to `node` passes `vertex`. It can do so only at one of the vertex's two nodes.
bool AlternatingTrailSearch::is_on_trail(int vertex, int node) {
    int least_depth = unreached;
    for (const int each : {2 * vertex, 2 * vertex + 1}) {
        if (labels_[each].search == search_) least_depth = std::min(least_depth, labels_[each].depth);
    }
    int steps = 0;
    for (; node >= 0 && labels_[node].depth >= least_depth; node = labels_[node].parent, ++steps) {
        if (node / 2 == vertex) return true;
    }
    work_ += steps / 4;
    return false;
}

/// The cost of a choice to which the fractional solution gives this value: none above 1/4, rising as the value falls,
/// and far more where it is 0.
int AlternatingTrailSearch::cost_of(int value) const {
    return value == 0 ? 3 * query_.penalty : std::min(8 / value, query_.penalty);
}

void AlternatingTrailSearch::trace_back(int node) {
    for (; node >= 0; node = labels_[node].parent) {
        const int parent = labels_[node].parent < 0 ? query_.origin : labels_[node].parent / 2;
        trail_.push_back(graph_->edge(parent, graph_->direction(parent, node / 2)));
    }
}

} // namespace tempter
