// A guess at where the longest path runs. It steers heuristics, and proves nothing.
#pragma once

#include <cstdint>
#include <vector>

namespace tempter {

struct FractionalSolution {
    /// How likely the path is to use something, from 0 to `certain`.
    using Odds = std::uint8_t;
    static constexpr Odds certain = 32;

    std::vector<Odds> vertices;
    std::vector<Odds> edges;
    int serial = 0; ///< Goes up with each new guess; 0 before the first.
};

} // namespace tempter
