// States, and how two of them fit together.
//
// Below a node of the decomposition, a path looks like a few disjoint pieces. All that the rest of the board needs to
// know of them is the state: which frontier vertices they have used up, and which pairs of frontier vertices they
// connect.
#pragma once

#include "engine/frontier/branch_decomposition.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tempter {

/// Four bits for each frontier vertex. A label from `first_pair` up marks the two ends of one piece.
using State = std::uint64_t;

namespace label {
inline constexpr State untouched = 0;
inline constexpr State used_up = 1;
inline constexpr State anchored = 2; ///< It ends a piece whose other end is the start or the door.
inline constexpr State first_pair = 3;
} // namespace label

/// The state of a whole path. Nothing more can be added to it, so it joins nothing.
inline constexpr State finished = ~State{0};

/// Forgets which ends belong together: every end is labelled 2.
[[nodiscard]] State degrees_of(State state);

/// Joins the states of a node's two children: those of the larger table one at a time, each with all those of the
/// smaller.
class Join {
public:
    struct Match {
        std::uint32_t smaller; ///< The number of the smaller table's state, counted as they were added.
        State joined;
    };

    /// A bound on what `add_smaller` keeps for one state.
    static constexpr std::size_t bytes_per_state = 128;

    Join(const Frontier& larger, const Frontier& smaller, const Frontier& joined);

    void add_smaller(State state);

    /// Sets `matches` to the states of the smaller table that fit this one of the larger. Returns the work done.
    std::uint64_t match(State larger, std::vector<Match>& matches) const;

    /// The degrees that a state of the larger table gives to the vertices that are not on the smaller's frontier. The
    /// join leaves those as they are, so states with different signatures never give the same joined state.
    [[nodiscard]] State signature(State larger) const;

    /// The signature of every state of the larger table that can give this joined one. Requires that it is not
    /// `finished`.
    [[nodiscard]] State source_signature(State joined) const;

private:
    /// Each vertex gets a slot: first those of the joined frontier, in order, then those that leave the frontier.
    static constexpr int max_slots = 2 * max_frontier;
    static constexpr std::uint8_t anchor = max_slots;

    /// A decoded state. `ends` and `used_up` have a bit for each slot.
    struct Pieces {
        std::uint32_t ends = 0;
        std::uint32_t used_up = 0;
        std::uint32_t number = 0;
        std::array<std::uint8_t, max_slots> other_end{}; ///< A slot, or `anchor`.
    };

    using Slots = std::array<std::uint8_t, max_frontier>;

    static Pieces decode(State state, const Slots& slots);
    [[nodiscard]] bool connect(const Pieces& larger, const Pieces& smaller, State& joined) const;

    Slots larger_slots_{};
    Slots smaller_slots_{};
    int joined_size_;                 ///< The size of the joined frontier.
    std::uint32_t may_be_reused_ = 0; ///< The slots where "used up" differs from "untouched".
    State larger_only_ = 0;           ///< The bits of a state that its signature is made of.
    std::uint32_t smaller_count_ = 0;
    std::vector<std::vector<Pieces>> smaller_; ///< By which of the leaving vertices end a piece.
};

} // namespace tempter
