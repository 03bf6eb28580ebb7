// The rank-based method (Bodlaender, Cygan, Kratsch and Nederlof, 2015), which drops most states of a sweep for the
// longest path. Join the start to the door by a virtual edge, so that a path is a cycle. Among states that leave the
// same vertices as ends, a state is then a pairing of those ends, and so is any way to complete it. The two fit if
// together they make one cycle.
//
// Proof: give each state a vector, with a bit for each completion, set if they fit. Take the states longest first, and
// drop one whose vector is the sum, modulo 2, of some that were kept. Any completion that fits it then fits an odd
// number of those, so at least one, which is no shorter. So the longest path is never lost.
//
// For k ends, 2^(k/2 - 1) chosen completions span all the others (Cygan, Kratsch and Nederlof, "Fast Hamiltonicity
// checking via bases of perfect matchings", 2013). So a vector needs only their bits, and at most that many states
// stay.
#pragma once

#include "engine/frontier/join.hpp"
#include "engine/frontier/values.hpp"

#include <array>
#include <span>
#include <unordered_map>

namespace tempter {

class Representatives {
public:
    /// Moves a representative set of these states, with their values, to the front, and returns its size.
    std::size_t select(std::span<State> states, std::span<Longest> values, std::uint64_t& work);

    /// A bit for each chosen completion: 128 for 16 ends.
    using Vector = std::array<std::uint64_t, 2>;

private:
    struct Entry {
        State degrees;
        int length;
        State state;
    };

    const Vector& vector_of(State state, std::uint64_t& work);
    bool extend_basis(Vector vector);

    std::unordered_map<State, Vector> vectors_; ///< By pairing. Millions of states share a few thousand.
    std::vector<Entry> entries_;
    std::vector<std::pair<Vector, Vector>> basis_; ///< Each vector with its pivot: one bit, which no later vector has.
};

} // namespace tempter
