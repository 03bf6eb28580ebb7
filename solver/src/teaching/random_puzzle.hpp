// The board behind the page's Random button.
#pragma once

#include "tempter/board.hpp"

#include <cstdint>

namespace tempter::teaching {

/// A puzzle whose answer is YES: a random path comes first, and walls fall around it. A seed gives the same puzzle on
/// every machine. Requires sides from 1 to `max_side`, and at least two cells.
[[nodiscard]] Puzzle random_solvable_puzzle(int rows, int cols, std::uint64_t seed);

} // namespace tempter::teaching
