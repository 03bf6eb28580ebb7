#include "engine/stages/mend/alternating_trail_search.hpp"

#include <algorithm>
#include <utility>

namespace tempter {

AlternatingTrailSearch::AlternatingTrailSearch(const Graph& graph, const FractionalSolution& advice, Random& random)
    : graph_(&graph), advice_(&advice), random_(&random), places_(std::size_t{2} * graph.size()) {}

Task AlternatingTrailSearch::route(const EdgeSet& links, Query query) {
    ++search_;
    query_ = query;
    trail_.clear();
    work_ = 20;
    const int origin = query.origin;
    const bool is_open = links.is_loose_end(origin);
    const bool began_by_adding = is_open || !links.has(origin, query.direction);
    const auto ends_trail = [&](int vertex, bool by_adding) {
        if (is_open) return vertex != origin && links.is_loose_end(vertex);
        if (vertex != origin) return false;
        if (by_adding != began_by_adding) return true;
        return by_adding ? links.at(origin) == 0 : !graph_->is_end(origin);
    };

    for (int first = 0; first < 4; ++first) {
        const bool is_asked = query.direction == any_direction || first == query.direction;
        if (is_asked && graph_->next(origin, first) != no_vertex) step(links, -1, origin, first, 0);
    }
    std::uint64_t reported = 0;
    for (int cost = 0; queued_ > 0; ++cost) {
        std::vector<int>& bucket = queue_[cost % queue_.size()];
        for (const int place : bucket) {
            if (!trail_.empty() || query.reach <= 0 || places_[place].cost != cost) continue;
            --query.reach;
            work_ += 5;
            if (ends_trail(place / 2, place % 2 == 1)) {
                collect(place);
            } else if (place / 2 != origin && !links.is_loose_end(place / 2)) {
                go_on_from(links, place);
            }
        }
        queued_ -= static_cast<int>(bucket.size());
        bucket.clear();
        if (work_ - reported >= 5000) co_yield work_ - std::exchange(reported, work_);
    }
    co_yield work_ - reported;
}

void AlternatingTrailSearch::go_on_from(const EdgeSet& links, int place) {
    const int vertex = place / 2;
    const bool by_adding = place % 2 == 1;
    const int cost = places_[place].cost;
    const int odds = advice_->vertices[vertex];
    for (int onward = 0; onward < 4; ++onward) {
        if (graph_->next(vertex, onward) == no_vertex) continue;
        const bool adds = !links.has(vertex, onward);
        if (adds != by_adding) {
            step(links, place, vertex, onward, cost);
        } else if (adds && links.at(vertex) == 0) {
            step(links, place, vertex, onward, cost + cost_of(odds));
        } else if (!adds && query_.may_drop && !graph_->is_end(vertex)) {
            step(links, place, vertex, onward, cost + cost_of(FractionalSolution::certain - odds));
        }
    }
}

void AlternatingTrailSearch::step(const EdgeSet& links, int from, int vertex, int direction, int cost) {
    const int next = graph_->next(vertex, direction);
    const bool adds = !links.has(vertex, direction);
    const int odds = advice_->edges[graph_->edge(vertex, direction)];
    cost += 1 + random_->below(4) + cost_of(adds ? odds : FractionalSolution::certain - odds);
    Place& place = places_[2 * next + (adds ? 1 : 0)];
    if (place.search == search_ && place.cost <= cost) return;
    const int depth = from < 0 ? 0 : places_[from].depth + 1;
    if (next == query_.origin ? depth < 2 : is_on_trail(next, from)) return;
    place = {.search = search_, .cost = cost, .before = from, .depth = depth};
    queue_[cost % queue_.size()].push_back(static_cast<int>(&place - places_.data()));
    ++queued_;
}

/// Whether the trail to `place` passes `vertex`. It can do so only at one of the vertex's two places.
bool AlternatingTrailSearch::is_on_trail(int vertex, int place) {
    int least_depth = unreached;
    for (const int each : {2 * vertex, 2 * vertex + 1}) {
        if (places_[each].search == search_) least_depth = std::min(least_depth, places_[each].depth);
    }
    int steps = 0;
    for (; place >= 0 && places_[place].depth >= least_depth; place = places_[place].before, ++steps) {
        if (place / 2 == vertex) return true;
    }
    work_ += steps / 4;
    return false;
}

int AlternatingTrailSearch::cost_of(int odds) const {
    return odds == 0 ? 3 * query_.strictness : std::min(8 / odds, query_.strictness);
}

void AlternatingTrailSearch::collect(int place) {
    for (; place >= 0; place = places_[place].before) {
        const int before = places_[place].before < 0 ? query_.origin : places_[place].before / 2;
        trail_.push_back(graph_->edge(before, graph_->direction(before, place / 2)));
    }
}

} // namespace tempter
