#include "engine/path_checker.hpp"

#include <bit>
#include <utility>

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
    changed_.assign(length / 64 + 1, 0);
    mark_changed(graph.start);
    mark_changed(graph.door);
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
    // Changes pile up and slow the walks. The reference is renewed once they have cost as much as renewing it does,
    // which is some three passes over the graph.
    return steps_ < 3 * graph.size() || check_path(edges_.path(), length);
}

int PathChecker::walk() {
    const Graph& graph = edges_.graph();
    int moves = 0;
    unsigned way_back = 0;
    for (int at = graph.start; at != graph.door; ++steps_) {
        const unsigned ways_on = edges_.at(at) & ~way_back;
        if (!std::has_single_bit(ways_on)) return -1;
        const int direction = std::countr_zero(ways_on);
        const int from = std::exchange(at, graph.next(at, direction));
        way_back = 1U << opposite(direction);
        ++moves;

        // A vertex that is unchanged still has its two edges of the reference, and so on to the next changed one.
        const int index = index_[at];
        if (index == off_reference || ((changed_[index / 64] >> (index % 64)) & 1) != 0) continue;
        const int sign = from == reference_[index - 1] ? 1 : -1;
        const int stop = sign > 0 ? changed_above(index) : changed_below(index);
        moves += sign * (stop - index);
        at = reference_[stop];
        way_back = 1U << graph.direction(at, reference_[stop - sign]);
    }
    return edges_.at(graph.door) == way_back ? moves : -1;
}

void PathChecker::mark_changed(int vertex) {
    const int index = index_[vertex];
    if (index != off_reference) changed_[index / 64] |= std::uint64_t{1} << (index % 64);
}

int PathChecker::changed_above(int index) const {
    int word = index / 64;
    std::uint64_t bits = changed_[word] & (~std::uint64_t{0} << (index % 64));
    while (bits == 0) bits = changed_[++word];
    return 64 * word + std::countr_zero(bits);
}

int PathChecker::changed_below(int index) const {
    int word = index / 64;
    std::uint64_t bits = changed_[word] & (~std::uint64_t{0} >> (63 - index % 64));
    while (bits == 0) bits = changed_[--word];
    return 64 * word + 63 - std::countl_zero(bits);
}

} // namespace tempter
