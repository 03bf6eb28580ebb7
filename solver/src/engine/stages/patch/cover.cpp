#include "engine/stages/patch/cover.hpp"

#include <algorithm>
#include <utility>

namespace tempter {

Cover::Cover(EdgeSet edges) : edges_(std::move(edges)), shortcuts_(edges_), seen_(edges_.graph().size()) {
    for (const int vertex : shortcuts_.loops()) explore(vertex);
}

int Cover::path_size() const {
    int trail = size();
    for (const Loop& loop : loops_) trail -= loop.size;
    return trail;
}

int Cover::gain_of(std::span<const int> trail) const {
    int gain = 0;
    for (const int edge : trail) gain += edges_.has(edge) ? -1 : 1;
    return gain;
}

std::uint64_t Cover::toggle(std::span<const int> trail) {
    // Breakpoints pile up and slow the walks. The shortcuts are rebuilt once the walks have cost as much as that does.
    std::uint64_t work = 10 + trail.size();
    if (std::cmp_greater(jumps_, edges_.size() / 2 + 20 * loops_.size())) {
        shortcuts_ = Shortcuts(edges_);
        jumps_ = 0;
        work += edges_.size();
    }
    for (const int edge : trail) toggle_edge(edge);
    toggled_.insert(toggled_.end(), trail.begin(), trail.end());

    clear_seen();
    // Every new loop has a new edge, so walks from the new edges find them all. They also mark as seen any old loop
    // that was changed, so the old loops that remain unseen are intact.
    const std::vector<Loop> old_loops = std::exchange(loops_, {});
    std::uint64_t steps = 0;
    for (const int edge : trail) {
        if (edges_.has(edge)) steps += explore(Graph::tail(edge));
    }
    for (const Loop& loop : old_loops) steps += explore(loop.vertex);
    jumps_ += steps;
    return work + 2 * steps;
}

void Cover::toggle_edge(int edge) {
    edges_.toggle(edge);
    shortcuts_.add_breakpoint(Graph::tail(edge));
    shortcuts_.add_breakpoint(edges_.graph().head(edge));
}

void Cover::roll_back(Checkpoint checkpoint) {
    for (; toggled_.size() > checkpoint.toggles; toggled_.pop_back()) toggle_edge(toggled_.back());
    loops_ = std::move(checkpoint.loops);
}

int Cover::along(const Loop& loop, int steps) const {
    Shortcuts::Cursor at{loop.vertex, edges_.any_entry_direction(loop.vertex)};
    while (steps > 0) steps -= shortcuts_.jump(edges_, at, steps);
    return at.vertex;
}

std::vector<Cover::Exit> Cover::exits(const Loop& loop) {
    const Graph& graph = edges_.graph();
    clear_seen();
    std::vector<Exit> exits;
    for (int at = loop.vertex, entry_direction = edges_.any_entry_direction(at); seen_[at] < visit_;) {
        seen_[at] = visit_;
        for (int direction = 0; direction < 4; ++direction) {
            if (!edges_.has(at, direction) && graph.next(at, direction) != no_vertex) exits.push_back({at, direction});
        }
        entry_direction = edges_.exit_direction(at, entry_direction);
        at = graph.next(at, entry_direction);
    }
    std::erase_if(exits, [&](Exit exit) { return seen_[graph.next(exit.vertex, exit.direction)] == visit_; });
    return exits;
}

void Cover::clear_seen() {
    if (++visit_ < unreached) return;
    std::ranges::fill(seen_, 0);
    visit_ = 1;
}

std::uint64_t Cover::explore(int vertex) {
    const Graph& graph = edges_.graph();
    if (edges_.at(vertex) == 0 || seen_[vertex] >= visit_ || graph.is_end(vertex)) return 0;
    shortcuts_.add_breakpoint(vertex);
    int size = 0;
    std::uint64_t jumps = 0;
    Shortcuts::Cursor at{vertex, edges_.any_entry_direction(vertex)};
    // A walk that meets an end, or an earlier walk, has found no new loop.
    for (; seen_[at.vertex] < visit_ && !graph.is_end(at.vertex); ++jumps) {
        seen_[at.vertex] = visit_;
        size += shortcuts_.jump(edges_, at, unreached);
    }
    if (at.vertex == vertex) loops_.push_back({.vertex = vertex, .size = size});
    return jumps;
}

} // namespace tempter
