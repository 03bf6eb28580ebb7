#include "engine/stages/mend/shortcuts.hpp"

#include <algorithm>
#include <bit>

namespace tempter {

Shortcuts::Shortcuts(const EdgeSet& links)
    : place_(links.graph().size(), no_place), stops_(links.graph().size() / 64 + 1) {
    order_.reserve(links.size() + 1);
    write_strand(links, links.graph().start);
    for (int vertex = 0; std::ssize(order_) <= links.size(); ++vertex) {
        if (links.at(vertex) == 0 || place_[vertex] != no_place) continue;
        loops_.push_back(vertex);
        write_strand(links, vertex);
    }
}

void Shortcuts::write_strand(const EdgeSet& links, int first) {
    const Graph& graph = links.graph();
    Walker at{first, links.any_arrival(first)};
    do {
        place_[at.vertex] = static_cast<int>(order_.size());
        order_.push_back(at);
        if (at.vertex == graph.door) break;
        at.arrival = links.onward(at.vertex, at.arrival);
        at.vertex = graph.next(at.vertex, at.arrival);
    } while (at.vertex != first);
    stop_at(first);
    stop_at(order_.back().vertex);
}

int Shortcuts::leap(const EdgeSet& links, Walker& walker, int limit) const {
    walker.arrival = links.onward(walker.vertex, walker.arrival);
    walker.vertex = links.graph().next(walker.vertex, walker.arrival);
    const int place = place_[walker.vertex];
    if (place == no_place) return 1;
    const int sign = order_[place].arrival == walker.arrival ? 1 : -1;
    const int skipped = std::min(sign * (stop_from(place, sign) - place), limit - 1);
    if (skipped == 0) return 1;
    walker = order_[place + sign * skipped];
    if (sign < 0) walker.arrival = opposite(order_[place - skipped + 1].arrival);
    return 1 + skipped;
}

int Shortcuts::stop_from(int place, int sign) const {
    for (;; place = sign > 0 ? (place | 63) + 1 : (place & ~63) - 1) {
        const std::uint64_t word = stops_[place / 64];
        const std::uint64_t ahead = sign > 0 ? word >> (place % 64) : word << (63 - place % 64);
        if (ahead != 0) return sign > 0 ? place + std::countr_zero(ahead) : place - std::countl_zero(ahead);
    }
}

} // namespace tempter
