#include "engine/stages/patch/shortcuts.hpp"

#include <algorithm>
#include <bit>

namespace tempter {

Shortcuts::Shortcuts(const EdgeSet& edges)
    : index_(edges.graph().size(), no_index), breakpoints_(edges.graph().size() / 64 + 1) {
    order_.reserve(edges.size() + 1);
    append_component(edges, edges.graph().start);
    for (int vertex = 0; std::ssize(order_) <= edges.size(); ++vertex) {
        if (edges.at(vertex) == 0 || index_[vertex] != no_index) continue;
        loops_.push_back(vertex);
        append_component(edges, vertex);
    }
}

void Shortcuts::append_component(const EdgeSet& edges, int first) {
    const Graph& graph = edges.graph();
    Cursor at{first, edges.any_entry_direction(first)};
    do {
        index_[at.vertex] = static_cast<int>(order_.size());
        order_.push_back(at);
        if (at.vertex == graph.door) break;
        at.entry_direction = edges.exit_direction(at.vertex, at.entry_direction);
        at.vertex = graph.next(at.vertex, at.entry_direction);
    } while (at.vertex != first);
    add_breakpoint(first);
    add_breakpoint(order_.back().vertex);
}

int Shortcuts::jump(const EdgeSet& edges, Cursor& cursor, int limit) const {
    cursor.entry_direction = edges.exit_direction(cursor.vertex, cursor.entry_direction);
    cursor.vertex = edges.graph().next(cursor.vertex, cursor.entry_direction);
    const int index = index_[cursor.vertex];
    if (index == no_index) return 1;
    const int sign = order_[index].entry_direction == cursor.entry_direction ? 1 : -1;
    const int skipped = std::min(sign * (next_breakpoint(index, sign) - index), limit - 1);
    if (skipped == 0) return 1;
    cursor = order_[index + sign * skipped];
    if (sign < 0) cursor.entry_direction = opposite(order_[index - skipped + 1].entry_direction);
    return 1 + skipped;
}

int Shortcuts::next_breakpoint(int index, int sign) const {
    for (;; index = sign > 0 ? (index | 63) + 1 : (index & ~63) - 1) {
        const std::uint64_t word = breakpoints_[index / 64];
        const std::uint64_t ahead = sign > 0 ? word >> (index % 64) : word << (63 - index % 64);
        if (ahead != 0) return sign > 0 ? index + std::countr_zero(ahead) : index - std::countl_zero(ahead);
    }
}

} // namespace tempter
