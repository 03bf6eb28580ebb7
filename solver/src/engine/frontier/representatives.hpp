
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

    /// A frontier of 16 has 128 entries.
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
