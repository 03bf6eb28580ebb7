#include "engine/stages/mend/cover.hpp"

#include <algorithm>
#include <utility>

namespace tempter {

Cover::Cover(EdgeSet links) : links_(std::move(links)), shortcuts_(links_), seen_(links_.graph().size()) {
    for (const int vertex : shortcuts_.loops()) explore(vertex);
}

int Cover::path_size() const {
    int edges = size();
    for (const Loop& loop : loops_) edges -= loop.size;
    return edges;
}

int Cover::gain_of(std::span<const int> edges) const {
    int gain = 0;
    for (const int edge : edges) gain += links_.has(edge) ? -1 : 1;
    return gain;
}

std::uint64_t Cover::toggle(std::span<const int> edges) {
    // Stops pile up and slow the walks. New shortcuts are made once the walks have cost as much as making them.
    std::uint64_t work = 10 + edges.size();
    if (std::cmp_greater(leaps_, links_.size() / 2 + 20 * loops_.size())) {
        shortcuts_ = Shortcuts(links_);
        leaps_ = 0;
        work += links_.size();
    }
    for (const int edge : edges) toggle_edge(edge);
    toggled_.insert(toggled_.end(), edges.begin(), edges.end());

    forget_seen();
    // Every new loop holds a new edge. An old loop that was changed is now part of what those walks have seen.
    const std::vector<Loop> old_loops = std::exchange(loops_, {});
    std::uint64_t steps = 0;
    for (const int edge : edges) {
        if (links_.has(edge)) steps += explore(Graph::tail(edge));
    }
    for (const Loop& loop : old_loops) steps += explore(loop.vertex);
    leaps_ += steps;
    return work + 2 * steps;
}

void Cover::toggle_edge(int edge) {
    links_.toggle(edge);
    shortcuts_.stop_at(Graph::tail(edge));
    shortcuts_.stop_at(links_.graph().head(edge));
}

void Cover::go_back_to(Mark mark) {
    for (; toggled_.size() > mark.toggles; toggled_.pop_back()) toggle_edge(toggled_.back());
    loops_ = std::move(mark.loops);
}

int Cover::along(const Loop& loop, int steps) const {
    Shortcuts::Walker at{loop.vertex, links_.any_arrival(loop.vertex)};
    while (steps > 0) steps -= shortcuts_.leap(links_, at, steps);
    return at.vertex;
}

std::vector<Cover::Exit> Cover::exits(const Loop& loop) {
    const Graph& graph = links_.graph();
    forget_seen();
    std::vector<Exit> exits;
    for (int at = loop.vertex, arrival = links_.any_arrival(at); seen_[at] < visit_;) {
        seen_[at] = visit_;
        for (int direction = 0; direction < 4; ++direction) {
            if (!links_.has(at, direction) && graph.next(at, direction) != no_vertex) exits.push_back({at, direction});
        }
        arrival = links_.onward(at, arrival);
        at = graph.next(at, arrival);
    }
    std::erase_if(exits, [&](Exit exit) { return seen_[graph.next(exit.vertex, exit.direction)] == visit_; });
    return exits;
}

void Cover::forget_seen() {
    if (++visit_ < unreached) return;
    std::ranges::fill(seen_, 0);
    visit_ = 1;
}

std::uint64_t Cover::explore(int vertex) {
    const Graph& graph = links_.graph();
    if (links_.at(vertex) == 0 || seen_[vertex] >= visit_ || graph.is_end(vertex)) return 0;
    shortcuts_.stop_at(vertex);
    int size = 0;
    std::uint64_t leaps = 0;
    Shortcuts::Walker at{vertex, links_.any_arrival(vertex)};
    // A walk that meets an end, or an earlier walk, has found no new loop.
    for (; seen_[at.vertex] < visit_ && !graph.is_end(at.vertex); ++leaps) {
        seen_[at.vertex] = visit_;
        size += shortcuts_.leap(links_, at, unreached);
    }
    if (at.vertex == vertex) loops_.push_back({.vertex = vertex, .size = size});
    return leaps;
}

} // namespace tempter
