#include "engine/stages/sweep/join.hpp"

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

/// Forgets which ends belong together: every end is labelled 2.
State degrees_of(State state) {
    const State ends = (state >> 1 | state >> 2 | state >> 3) & low_bits;
    return ends << 1 | (state & low_bits & ~ends);
}

/// The size of the frontier if the vertex is not on it.
int index_in(const Frontier& frontier, int vertex) {
    return static_cast<int>(std::ranges::find(frontier, vertex, &FrontierVertex::vertex) - frontier.begin());
}

} // namespace

Join::Join(const Frontier& wide, const Frontier& narrow, const Frontier& joined)
    : kept_(static_cast<int>(joined.size())) {
    for (int i = 0; i < std::ssize(narrow); ++i) narrow_places_[i] = index_in(joined, narrow[i].vertex);
    int places = kept_;
    for (int i = 0; i < std::ssize(wide); ++i) {
        const int in_narrow = index_in(narrow, wide[i].vertex);
        wide_places_[i] = index_in(joined, wide[i].vertex);
        if (in_narrow == std::ssize(narrow)) {
            wide_only_ |= State{15} << (4 * i);
        } else if (wide_places_[i] == kept_) {
            wide_places_[i] = narrow_places_[in_narrow] = places++;
        }
    }
    // A path cannot pass through a vertex that has one edge left, whether the vertex was used or not.
    for (int place = 0; place < kept_; ++place) may_be_reused_ |= joined[place].outside() > 1 ? 1U << place : 0;
    narrow_.resize(std::size_t{1} << (places - kept_));
}

Join::Pieces Join::spell_out(State state, const Places& places) {
    Pieces pieces;
    std::array<std::uint8_t, 16> first_end{};
    first_end.fill(anchor);
    while (state != 0) {
        const int index = std::countr_zero(state) / 4;
        const State mark = (state >> (4 * index)) & 15;
        const std::uint8_t place = places[index];
        state ^= mark << (4 * index);
        if (mark == label::used_up) {
            pieces.used_up |= 1U << place;
            continue;
        }
        pieces.ends |= 1U << place;
        pieces.other_end[place] = first_end[mark];
        if (first_end[mark] != anchor) pieces.other_end[first_end[mark]] = place;
        if (mark != label::anchored) first_end[mark] = place;
    }
    return pieces;
}

void Join::add_narrow(State state) {
    const std::uint32_t number = narrow_count_++;
    if (state == finished) return;
    Pieces pieces = spell_out(state, narrow_places_);
    pieces.number = number;
    narrow_[pieces.ends >> kept_].push_back(pieces);
}

std::uint64_t Join::match(State wide, std::vector<Match>& matches) const {
    matches.clear();
    if (wide == finished) return 1;
    const Pieces pieces = spell_out(wide, wide_places_);
    // A vertex that leaves the frontier must end a piece on both sides or on neither.
    const std::vector<Pieces>& candidates = narrow_[pieces.ends >> kept_];
    for (const Pieces& narrow : candidates) {
        if (((pieces.used_up & (narrow.used_up | narrow.ends)) | (narrow.used_up & pieces.ends)) != 0) continue;
        if (State joined = 0; connect(pieces, narrow, joined)) matches.push_back({narrow.number, joined});
    }
    return 5 + candidates.size() / 2 + 3 * matches.size();
}

/// Follows the pieces from side to side. Fails if they close a loop, or finish the path and leave a piece over.
bool Join::connect(const Pieces& wide, const Pieces& narrow, State& joined) const {
    const std::uint64_t seams = wide.ends & narrow.ends;
    std::uint64_t unvisited = seams;
    const auto follow = [&](int place, const Pieces* side, const Pieces* other) {
        for (place = side->other_end[place]; ((unvisited >> place) & 1) != 0; place = side->other_end[place]) {
            unvisited ^= std::uint64_t{1} << place;
            std::swap(side, other);
        }
        return place;
    };

    std::uint32_t ends = wide.ends ^ narrow.ends;
    if (ends == 0 && seams != 0) {
        const int seam = std::countr_zero(seams);
        unvisited &= unvisited - 1;
        joined = finished;
        return follow(seam, &wide, &narrow) == anchor && follow(seam, &narrow, &wide) == anchor && unvisited == 0;
    }

    joined = spread((wide.used_up | narrow.used_up | seams) & may_be_reused_);
    for (State pair = label::first_pair; ends != 0; ends &= ends - 1) {
        const int end = std::countr_zero(ends);
        const int far_end = ((wide.ends >> end) & 1) != 0 ? follow(end, &wide, &narrow) : follow(end, &narrow, &wide);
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

State Join::signature(State wide) const {
    return degrees_of(wide) & wide_only_;
}

State Join::signature_behind(State joined) const {
    State wide = 0;
    for (int i = 0; i < max_frontier; ++i) {
        if (wide_places_[i] < kept_) wide |= ((joined >> (4 * wide_places_[i])) & 15) << (4 * i);
    }
    return signature(wide);
}

} // namespace tempter
