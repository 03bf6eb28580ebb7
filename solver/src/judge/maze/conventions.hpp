// What symbols usually mean. A new notation needs at most a few more characters here.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge::conventions {

inline constexpr Cell walls = U"#Xx*@Ww%█▓▒■▇▉⬛🧱🟫墙";
inline constexpr Cell floors = U". _·□░⬜,oO";
/// One-way floor in Advent of Code and in games.
inline constexpr Cell slopes = U"^v<>";

/// These mark an end wherever they stand, so a second one is an error. The earlier is preferred.
inline constexpr Cell starts = U"Ss起🐕🐶";
inline constexpr Cell doors = U"DEGTdegt终🚪🏁";
/// These mark an end only if they occur once, and nothing else marks it.
inline constexpr Cell lone_starts = U"@AaPp";
inline constexpr Cell lone_doors = U"BbFfZz$*";

[[nodiscard]] inline bool is_in(Cell set, Cell symbol) {
    return symbol.size() == 1 && set.contains(symbol.front());
}

[[nodiscard]] inline bool is_known(char32_t character) {
    return walls.contains(character) || floors.contains(character) || slopes.contains(character) ||
           starts.contains(character) || doors.contains(character);
}

} // namespace tempter::judge::conventions
