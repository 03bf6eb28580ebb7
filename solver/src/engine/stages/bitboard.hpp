// Depth-first search for boards up to 8×8, which fit one machine word. Each step first shrinks the set of cells still
// worth entering, with a few shifts, and gives up if too few are left. The path grows from both ends, always at the
// one with fewer choices.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/board.hpp"
#include "tempter/budget.hpp"

#include <string>

namespace tempter {

[[nodiscard]] inline bool fits_bitboard(const Board& board) {
    return board.rows <= 8 && board.cols <= 8;
}

/// Requires `fits_bitboard`. Gives UNKNOWN when the budget ends, and after 20,000 nodes, where the other
/// stages are the better bet. After a YES, `moves` holds the path, if it is given.
[[nodiscard]] Verdict search_bitboard(const Board& board, int time, Budget& budget, std::string* moves = nullptr);

} // namespace tempter
