#include "engine/path_checker.hpp"

#include <algorithm>
#include <bit>

namespace tempter {

bool PathChecker::check_path(const Path& path, int length) {
    const Graph& graph = edges_.graph();
    if (std::ssize(path) != length + 1 || path.front() != graph.start || path.back() != graph.door) return false;
    index_.assign(graph.size(), off_reference);
    for (int i = 0; i <= length; ++i) {
        if (path[i] == no_vertex || (i > 0 && graph.direction(path[i - 1], path[i]) == 4)) return false;
        if (index_[path[i]] != off_reference) return false;
        index_[path[i]] = i;
    }
    edges_ = EdgeSet(graph, path);
    reference_ = path;
    changed_ = {0, length};
    steps_ = 0;
    return true;
}

bool PathChecker::check_variant(std::span<const int> toggled, int length) {
    const Graph& graph = edges_.graph();
    for (const int edge : toggled) {
        if (!graph.has_edge(edge)) return false;
        edges_.toggle(edge);
        mark_changed(Graph::tail(edge));
        mark_changed(graph.head(edge));
    }
    if (walk() != length) return false;
    // Changes pile up and slow the walks. The reference is renewed once they have cost as much as renewing it does.
    return steps_ < graph.size() || check_path(edges_.path(), length);
}

int PathChecker::walk() {
    const Graph& graph = edges_.graph();
    int moves = 0;
    unsigned way_back = 0;
    for (int at = graph.start; at != graph.door; ++steps_) {
        const unsigned ways_on = edges_.at(at) & ~way_back;
        if (!std::has_single_bit(ways_on)) return -1;
        int from = at;
        at = graph.next(at, std::countr_zero(ways_on));
        ++moves;
        if (const int index = index_[at]; index != off_reference) {
            // A vertex that is unchanged still has its two edges of the reference, and so on to the next changed one.
            if (const auto above = std::ranges::lower_bound(changed_, index); *above != index) {
                const bool forwards = from == reference_[index - 1];
                const int stop = forwards ? *above : *(above - 1);
                moves += forwards ? stop - index : index - stop;
                from = reference_[forwards ? stop - 1 : stop + 1];
                at = reference_[stop];
            }
        }
        way_back = 1U << graph.direction(at, from);
    }
    return edges_.at(graph.door) == way_back ? moves : -1;
}

void PathChecker::mark_changed(int vertex) {
    const int index = index_[vertex];
    if (index == off_reference) return;
    if (const auto above = std::ranges::lower_bound(changed_, index); *above != index) changed_.insert(above, index);
}

} // namespace tempter
