// A guess at where the longest path runs. It steers heuristics, and proves nothing.
#pragma once

#include <cstdint>
#include <vector>

namespace tempter {

struct FractionalSolution {
    /// How likely the path is to use something, from 0 to `one`.
    using Value = std::uint8_t;
    static constexpr Value one = 32;

    std::vector<Value> vertices;
    std::vector<Value> edges;
    int version = 0; ///< Goes up with each new guess; 0 before the first.
};

} // namespace tempter
