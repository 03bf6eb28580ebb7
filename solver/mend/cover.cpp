#include "mend/cover.hpp"

#include <algorithm>
#include <utility>

namespace tempter {

Cover::Cover(Links links) : links_(std::move(links)), seen_(links_.graph().size()) {
    for (int vertex = 0; vertex < links_.graph().size(); ++vertex) explore(vertex);
}

int Cover::gain_of(std::span<const int> edges) const {
    int gain = 0;
    for (const int edge : edges) gain += links_.has(edge) ? -1 : 1;
    return gain;
}

std::uint64_t Cover::toggle(std::span<const int> edges) {
    for (const int edge : edges) links_.toggle(edge);
    toggled_.insert(toggled_.end(), edges.begin(), edges.end());

    visit_ += std::exchange(walks_, 0);
    if (visit_ > unreached) {
        std::ranges::fill(seen_, 0);
        visit_ = 1;
    }
    // Every new loop holds a new edge. An old loop that was changed is now part of what those walks have seen.
    const std::vector<Loop> old_loops = std::exchange(loops_, {});
    std::uint64_t steps = 0;
    for (const int edge : edges) {
        if (links_.has(edge)) steps += explore(Graph::tail(edge));
    }
    for (const Loop& loop : old_loops) steps += explore(loop.vertex);
    return 10 + edges.size() + steps / 3;
}

void Cover::go_back_to(Mark mark) {
    for (; toggled_.size() > mark.toggles; toggled_.pop_back()) links_.toggle(toggled_.back());
    loops_ = std::move(mark.loops);
}

int Cover::along(const Loop& loop, int steps) const {
    int at = loop.vertex;
    for (int direction = std::countr_zero(links_.at(at)); steps > 0; --steps) {
        at = links_.graph().next(at, direction);
        direction = links_.onward(at, direction);
    }
    return at;
}

std::uint64_t Cover::explore(int vertex) {
    const Graph& graph = links_.graph();
    if (links_.at(vertex) == 0 || seen_[vertex] >= visit_ || graph.is_end(vertex)) return 1;
    const int walk = visit_ + walks_++;
    int size = 0;
    int at = vertex;
    // A walk that meets an end, or an earlier walk, is on the path.
    for (int direction = std::countr_zero(links_.at(at)); seen_[at] < visit_ && !graph.is_end(at); ++size) {
        seen_[at] = walk;
        at = graph.next(at, direction);
        direction = links_.onward(at, direction);
    }
    if (at == vertex) loops_.push_back({.vertex = vertex, .size = size});
    return size;
}

} // namespace tempter
