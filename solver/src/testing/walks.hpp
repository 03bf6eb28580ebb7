// Compares what a student's search did on a board with what the rules allow, and with the paths that exist.
#pragma once

#include "tempter/board.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tempter::testing {

/// A row and a column from 0. Unlike a cell, it may be off the board.
struct Position {
    int row = 0;
    int col = 0;

    bool operator==(const Position&) const = default;
};

enum class WalkFault : std::uint8_t {
    none,
    wrong_start,  ///< It does not begin on S.
    not_a_move,   ///< A step that is not one cell up, down, left or right.
    off_board,    ///< A step out of the rows and columns.
    through_wall, ///< A step onto a wall.
    revisits,     ///< A step onto a cell that it has been on.
    through_door, ///< It goes on from D.
    not_at_door,  ///< It ends elsewhere.
    wrong_time,   ///< It is a path from S to D, but not of T moves.
};

struct WalkCheck {
    WalkFault fault = WalkFault::none;
    int step = 0; ///< The index in the walk of the position at fault.

    bool operator==(const WalkCheck&) const = default;
};

/// The first rule that `walk` breaks.
[[nodiscard]] WalkCheck check_walk(const Puzzle& puzzle, std::span<const Position> walk);

inline constexpr int no_call = -1;

/// One call of a recursive search. Calls are listed in the order made, so a parent comes before its children.
struct SearchCall {
    int parent = no_call;
    Position at;
};

/// Where a search that found nothing came closest.
struct LostPath {
    /// The deepest call whose walk can be completed, and the first of those; `no_call` if none is on S. No call that it
    /// made can be completed, so whatever lost the path happened inside it.
    int call = no_call;
    int followed = 0;            ///< The number of positions of `path` that the search took.
    std::vector<Position> path;  ///< An answer that begins with that walk.
    std::vector<Position> exits; ///< Every next position from which the walk can still be completed.
};

/// Requires a YES. If `prefer` is one of the exits, the path goes on through it.
[[nodiscard]] LostPath find_lost_path(const Puzzle& puzzle, std::span<const SearchCall> calls,
                                      Position prefer = {-1, -1});

[[nodiscard]] constexpr std::string_view name_of(WalkFault fault) {
    constexpr std::string_view names[] = {"none",     "wrong_start",  "not_a_move",  "off_board", "through_wall",
                                          "revisits", "through_door", "not_at_door", "wrong_time"};
    return names[static_cast<int>(fault)];
}

} // namespace tempter::testing
