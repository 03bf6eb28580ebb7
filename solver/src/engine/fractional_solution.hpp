// The linear program's solution: how much of each vertex and edge the longest path seems to use. The stage `relax`
// writes it, and the stage `patch` reads it. It guides a heuristic, and proves nothing.
#pragma once

#include <cstdint>
#include <vector>

namespace tempter {

struct FractionalSolution {
    /// A number from 0 to 1 in fixed point, as 0 to `one`. A finer scale would mostly record the error of the solution.
    using Value = std::uint8_t;
    static constexpr Value one = 32;

    std::vector<Value> vertices;
    std::vector<Value> edges;
    int version = 0; ///< Goes up with each new solution; 0 before the first.
};

} // namespace tempter
