#include "engine/frontier/join.hpp"

#include <algorithm>
#include <bit>

namespace tempter {
namespace {

constexpr State low_bits = 0x1111'1111'1111'1111;

/// Moves bit i of 16 to bit 4 i.
State spread(State bits) {
    bits = (bits | bits << 24) & 0x0000'00ff'0000'00ff;
    bits = (bits | bits << 12) & 0x000f'000f'000f'000f;
    bits = (bits | bits << 6) & 0x0303'0303'0303'0303;
    return (bits | bits << 3) & low_bits;
}

/// The size of the frontier if the vertex is not on it.
int index_in(const Frontier& frontier, int vertex) {
    return static_cast<int>(std::ranges::find(frontier, vertex, &FrontierVertex::vertex) - frontier.begin());
}

} // namespace

State degrees_of(State state) {
    const State ends = (state >> 1 | state >> 2 | state >> 3) & low_bits;
    return ends << 1 | (state & low_bits & ~ends);
}

Join::Join(const Frontier& larger, const Frontier& smaller, const Frontier& joined)
    : joined_size_(static_cast<int>(joined.size())) {
    for (int i = 0; i < std::ssize(smaller); ++i) smaller_slots_[i] = index_in(joined, smaller[i].vertex);
    int slots = joined_size_;
    for (int i = 0; i < std::ssize(larger); ++i) {
        const int in_smaller = index_in(smaller, larger[i].vertex);
        larger_slots_[i] = index_in(joined, larger[i].vertex);
        if (in_smaller == std::ssize(smaller)) {
            larger_only_ |= State{15} << (4 * i);
        } else if (larger_slots_[i] == joined_size_) {
            larger_slots_[i] = smaller_slots_[in_smaller] = slots++;
        }
    }
    // A path cannot pass through a vertex that has one edge left, whether the vertex was used or not.
    for (int slot = 0; slot < joined_size_; ++slot) may_be_reused_ |= joined[slot].outside() > 1 ? 1U << slot : 0;
    smaller_.resize(std::size_t{1} << (slots - joined_size_));
}

Join::Pieces Join::decode(State state, const Slots& slots) {
    Pieces pieces;
    std::array<std::uint8_t, 16> first_end{};
    first_end.fill(anchor);
    while (state != 0) {
        const int index = std::countr_zero(state) / 4;
        const State mark = (state >> (4 * index)) & 15;
        const std::uint8_t slot = slots[index];
        state ^= mark << (4 * index);
        if (mark == label::used_up) {
            pieces.used_up |= 1U << slot;
            continue;
        }
        pieces.ends |= 1U << slot;
        pieces.other_end[slot] = first_end[mark];
        if (first_end[mark] != anchor) pieces.other_end[first_end[mark]] = slot;
        if (mark != label::anchored) first_end[mark] = slot;
    }
    return pieces;
}

void Join::add_smaller(State state) {
    const std::uint32_t number = smaller_count_++;
    if (state == finished) return;
    Pieces pieces = decode(state, smaller_slots_);
    pieces.number = number;
    smaller_[pieces.ends >> joined_size_].push_back(pieces);
}

std::uint64_t Join::match(State larger, std::vector<Match>& matches) const {
    matches.clear();
    if (larger == finished) return 1;
    const Pieces pieces = decode(larger, larger_slots_);
    // A vertex that leaves the frontier must end a piece on both sides or on neither.
    const std::vector<Pieces>& candidates = smaller_[pieces.ends >> joined_size_];
    for (const Pieces& smaller : candidates) {
        if (((pieces.used_up & (smaller.used_up | smaller.ends)) | (smaller.used_up & pieces.ends)) != 0) continue;
        if (State joined = 0; connect(pieces, smaller, joined)) matches.push_back({smaller.number, joined});
    }
    return 5 + candidates.size() / 2 + 3 * matches.size();
}

/// Glues the two sides' pieces at the vertices where both end, and sets `joined`. Fails if they close a loop, or
/// complete the path while another piece remains.
bool Join::connect(const Pieces& larger, const Pieces& smaller, State& joined) const {
    const std::uint64_t junctions = larger.ends & smaller.ends;
    std::uint64_t unvisited = junctions;
    const auto follow = [&](int slot, const Pieces* side, const Pieces* other) {
        for (slot = side->other_end[slot]; ((unvisited >> slot) & 1) != 0; slot = side->other_end[slot]) {
            unvisited ^= std::uint64_t{1} << slot;
            std::swap(side, other);
        }
        return slot;
    };

    std::uint32_t ends = larger.ends ^ smaller.ends;
    if (ends == 0 && junctions != 0) {
        const int junction = std::countr_zero(junctions);
        unvisited &= unvisited - 1;
        joined = finished;
        return follow(junction, &larger, &smaller) == anchor && follow(junction, &smaller, &larger) == anchor &&
               unvisited == 0;
    }

    joined = spread((larger.used_up | smaller.used_up | junctions) & may_be_reused_);
    for (State pair = label::first_pair; ends != 0; ends &= ends - 1) {
        const int end = std::countr_zero(ends);
        const int far_end =
            ((larger.ends >> end) & 1) != 0 ? follow(end, &larger, &smaller) : follow(end, &smaller, &larger);
        if (far_end == anchor) {
            joined |= label::anchored << (4 * end);
        } else {
            joined |= pair << (4 * end) | pair << (4 * far_end);
            ends ^= 1U << far_end;
            ++pair;
        }
    }
    return unvisited == 0;
}

State Join::signature(State larger) const {
    return degrees_of(larger) & larger_only_;
}

State Join::source_signature(State joined) const {
    State larger = 0;
    for (int i = 0; i < max_frontier; ++i) {
        if (larger_slots_[i] < joined_size_) larger |= ((joined >> (4 * larger_slots_[i])) & 15) << (4 * i);
    }
    return signature(larger);
}

} // namespace tempter
