// A puzzle of any size, made at once: first a random path is drawn, and then walls are put around it.
#pragma once

#include "tempter/board.hpp"

#include <cstdint>

namespace tempter::teaching {

/// Its answer is YES. The same seed gives the same puzzle. Requires sides from 1 to `max_side`, and two cells or more.
[[nodiscard]] Puzzle random_puzzle(int rows, int cols, std::uint64_t seed);

} // namespace tempter::teaching
