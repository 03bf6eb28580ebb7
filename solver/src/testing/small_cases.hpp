// Small cases: all those of one size, to find a failing input, and those just below a given one, to shrink it.
#pragma once

#include "testing/traps.hpp"

#include <vector>

namespace tempter::testing {

/// Every board of this size, with every T from 1 to its number of cells; those with the fewest walls first.
/// Requires at most 9 cells, which give 82,944 tests.
[[nodiscard]] std::vector<Test> every_test(int rows, int cols);

/// Puzzles with a row or a column less, an earlier T, or a wall less, the smallest boards first. Each is simpler in one
/// of these ways and no worse in those before, so following them always comes to an end. They keep to the judge's
/// limits.
[[nodiscard]] std::vector<Test> simpler_tests(const Puzzle& puzzle);

/// The number of self-avoiding walks from S, which bounds the calls of a search with no pruning. Stops at `most`.
[[nodiscard]] int count_walks(const Board& board, int most);

} // namespace tempter::testing
