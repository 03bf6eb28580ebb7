// What a state of the sweep can carry. The sweep is the same for each; only "add the product of two values" differs.
//
// A value is empty by default, and has:
//   of_length(n)               the value of a single set of n edges
//   steps(), add_product(…)    the product is added one step at a time, so that a large one can be paused
//   inline_bytes, heap_bytes() its memory, by the same measure on every platform
#pragma once

#include "core/length_set.hpp"

#include <algorithm>

namespace tempter {

/// The greatest length alone. It is several times cheaper than all of them, and the longest is the hardest to find.
struct Longest {
    static constexpr std::size_t inline_bytes = 4;

    int length = -1;

    static Longest of_length(int length) { return {length}; }
    [[nodiscard]] bool empty() const { return length < 0; }
    [[nodiscard]] static std::size_t heap_bytes() { return 0; }
    [[nodiscard]] static int steps() { return 1; }

    std::uint64_t add_product(const Longest& a, const Longest& b, int /*step*/) {
        length = std::max(length, a.length + b.length);
        return 1;
    }

    [[nodiscard]] int max() const { return length; }
    [[nodiscard]] int min() const { return length; }
    [[nodiscard]] bool contains(int wanted) const { return length == wanted; }
};

/// Every length.
struct AllLengths : LengthSet {
    static constexpr std::size_t inline_bytes = 32;

    static AllLengths of_length(int length) { return {LengthSet({length, length})}; }
    [[nodiscard]] std::size_t heap_bytes() const { return empty() ? 0 : 40 + max() / 12; }
    [[nodiscard]] static int steps() { return 1; }

    std::uint64_t add_product(const AllLengths& a, const AllLengths& b, int /*step*/) { return insert_sums(a, b); }
};

} // namespace tempter
