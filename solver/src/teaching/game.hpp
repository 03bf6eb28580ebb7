// The rules of the game: which moves the player may make, and when it is won or over.
#pragma once

#include "tempter/board.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::teaching {

enum class GameState : std::uint8_t {
    walking,
    won,
    stuck, ///< There is time, but no move.
    late,  ///< The clock is at T, and the dog is not at the door.
};

/// Why a move cannot be made.
enum class IllegalMove : std::uint8_t {
    none,
    wall, ///< Or the board's edge.
    sunk, ///< The dog has been there.
    shut, ///< It is the door, before T.
    over, ///< The clock is at T.
};

[[nodiscard]] constexpr std::string_view name_of(GameState state) {
    constexpr std::string_view names[] = {"walking", "won", "stuck", "late"};
    return names[static_cast<int>(state)];
}

[[nodiscard]] constexpr std::string_view name_of(IllegalMove illegal_move) {
    constexpr std::string_view names[] = {"", "wall", "sunk", "shut", "over"};
    return names[static_cast<int>(illegal_move)];
}

struct Position {
    std::string moves; ///< Those that were made.
    GameState state = GameState::walking;
    IllegalMove illegal_move = IllegalMove::none; ///< Why the first move that was not made is illegal.
    std::vector<int> exits;                       ///< The cells that the dog may move to.
};

/// Makes `moves` from the start, up to the first that is refused. Requires a valid board.
[[nodiscard]] Position walk(const Puzzle& puzzle, std::string_view moves);

/// The puzzle that is left: the dog is its start, and the cells that it has left are walls.
/// Requires moves that `walk` makes. Its board is valid unless they end at the door.
[[nodiscard]] Puzzle puzzle_after(Puzzle puzzle, std::string_view moves);

} // namespace tempter::teaching
