// Generates puzzles that have exactly one solution.
//
// T is the length of the board's longest path, and the counter says how many paths have it. Difficulty is the number
// of forks on such a path. The search is hill climbing with restarts: a random board is changed a cell at a time, and a
// change is kept unless it takes the board further from having one longest path, with the forks that are wanted.
#pragma once

#include "core/task.hpp"
#include "tempter/board.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tempter::teaching {

enum class Difficulty : std::uint8_t { easy, medium, hard };

inline constexpr int least_puzzle_side = 4;
inline constexpr int most_puzzle_side = 10;

struct PuzzleRequest {
    int side = 0; ///< Rows and columns, from `least_puzzle_side` to `most_puzzle_side`.
    Difficulty difficulty = Difficulty::easy;
    std::uint64_t seed = 0;
    /// Boards that must not come again: not turned, not mirrored, and not with the start and the door swapped.
    std::vector<Board> unlike{};
};

/// When the task is done, `best` holds the puzzle: one that the shortest path does not solve. Until then it holds
/// the best so far, if any. The same request gives the same puzzle.
Task generate_puzzle(PuzzleRequest request, std::optional<Puzzle>& best);

/// The moves of a solution at which the dog could also go another way, and still have some way to the door.
[[nodiscard]] int forks_along(const Puzzle& puzzle, std::string_view solution);

} // namespace tempter::teaching
