#include "engine/frontier/representatives.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace tempter {
namespace {

static_assert(max_frontier <= 16, "A vector would need more bits.");

/// The bits that `degrees_of` sets for an end.
constexpr State end_bits = 0x2222'2222'2222'2222;

/// The partner of each end.
using Pairing = std::array<std::uint8_t, max_frontier>;

/// The labels of a state's ends alone, in order, four bits each.
State ends_of(State state) {
    State ends = 0;
    for (int count = 0; state != 0; state >>= 4) {
        if ((state & 15) >= label::anchored) ends |= (state & 15) << (4 * count++);
    }
    return ends;
}

/// Two anchored ends are partners, by way of the virtual edge. One alone gets a further end, which stands for that
/// edge.
int read_pairing(State ends, Pairing& partner) {
    std::array<int, 16> first{};
    first.fill(-1);
    int count = 0;
    const auto add = [&](State mark) {
        if (first[mark] >= 0) {
            partner[count] = first[mark];
            partner[first[mark]] = count;
        }
        first[mark] = count++;
    };
    for (; ends != 0; ends >>= 4) add(ends & 15);
    if (count % 2 == 1) add(label::anchored);
    return count;
}

/// The chosen pairings put the ends in groups {0}, {1, 2}, {3, 4}, ..., and join each group to the next. Bit i of
/// `choice` says which end of the i-th group of two is joined to the group before.
Pairing chosen_pairing(int count, unsigned choice) {
    Pairing partner{};
    int waiting = 0;
    for (int group = 1; group < count; group += 2, choice >>= 1) {
        const int back = group + static_cast<int>(choice & 1);
        partner[waiting] = back;
        partner[back] = waiting;
        waiting = 2 * group + 1 - back;
    }
    return partner;
}

bool is_one_cycle(const Pairing& a, const Pairing& b, int count) {
    int visited = 2;
    for (int at = b[a[0]]; at != 0; at = b[a[at]]) visited += 2;
    return visited == count;
}

} // namespace

const Representatives::Vector& Representatives::vector_of(State state, std::uint64_t& work) {
    const auto [place, is_new] = vectors_.try_emplace(ends_of(state));
    if (!is_new) return place->second;
    Pairing partner{};
    const int count = read_pairing(place->first, partner);
    for (unsigned choice = 0; choice < 1U << (count / 2 - 1); ++choice) {
        const bool fits = is_one_cycle(partner, chosen_pairing(count, choice), count);
        place->second[choice / 64] |= std::uint64_t{fits} << (choice % 64);
        work += 3;
    }
    return place->second;
}

/// Gaussian elimination. Whether a pivot is set is as good as random, so a mask takes the place of a branch.
bool Representatives::extend_basis(Vector vector) {
    for (const auto& [known, pivot] : basis_) {
        const std::uint64_t mask = 0 - std::uint64_t{((vector[0] & pivot[0]) | (vector[1] & pivot[1])) != 0};
        vector = {vector[0] ^ (known[0] & mask), vector[1] ^ (known[1] & mask)};
    }
    if ((vector[0] | vector[1]) == 0) return false;
    basis_.push_back({vector, {std::bit_floor(vector[0]), vector[0] == 0 ? std::bit_floor(vector[1]) : 0}});
    return true;
}

std::size_t Representatives::select(std::span<State> states, std::span<Longest> values, std::uint64_t& work) {
    entries_.clear();
    for (std::size_t i = 0; i < states.size(); ++i)
        entries_.push_back({degrees_of(states[i]), values[i].length, states[i]});
    // The state breaks ties, so that every standard library gives the same order.
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
        return std::tie(a.degrees, b.length, a.state) < std::tie(b.degrees, a.length, b.state);
    });

    std::size_t kept = 0;
    for (std::size_t first = 0, last = 0; first < entries_.size(); first = last) {
        while (last < entries_.size() && entries_[last].degrees == entries_[first].degrees) ++last;
        basis_.clear();
        const int ends = std::popcount(entries_[first].degrees & end_bits);
        const std::size_t greatest_rank = std::size_t{1} << (std::max(ends - 1, 0) / 2);
        for (std::size_t i = first; i < last && basis_.size() < greatest_rank; ++i) {
            // Keeping a state is always safe. With only two states, one can seldom be dropped.
            if (last - first > 2 && !extend_basis(vector_of(entries_[i].state, work))) continue;
            states[kept] = entries_[i].state;
            values[kept++].length = entries_[i].length;
        }
    }
    work += 6 * entries_.size();
    return kept;
}

} // namespace tempter
