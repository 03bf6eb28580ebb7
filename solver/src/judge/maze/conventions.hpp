// What symbols usually mean. A new notation needs at most a few more characters here.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge::conventions {

inline constexpr Cell walls = U"#Xx*@Ww%█▓▒■▇▉⬛🧱🟫🌲🌳墙●";
inline constexpr Cell floors = U". _·□░⬜,oO○路空";
/// Beside another kind of floor, these are as likely rocks or shading.
inline constexpr Cell weak_floors = U"oO□░○";
/// One-way floor in Advent of Code and in games.
inline constexpr Cell slopes = U"^v<>";

/// These mark an end wherever they stand, so a second one is an error. The earlier is preferred.
inline constexpr Cell starts = U"Ss起🐕🐶";
inline constexpr Cell doors = U"DEGTdegt终🚪🏁";
/// These mark an end only if they occur once, and nothing else marks it.
inline constexpr Cell lone_starts = U"@AaPp入🐭🐁🏃🚶🤖🟢";
inline constexpr Cell lone_doors = U"BbFfZz$*出🦴🧀🎯⭐🔴";

/// These are taken for cells even in a row that is the only one to have them.
inline constexpr Cell commonest = U"01#X.SDEG";

/// In lower case. A cell may be one of these words. Around the grid, each may also begin a longer word.
inline constexpr Cell start_words[] = {U"start", U"entrance", U"entry",  U"enter", U"source",
                                       U"src",   U"begin",    U"origin", U"起点",  U"入口"};
inline constexpr Cell door_words[] = {U"end",  U"dest",   U"destination", U"dst",  U"goal", U"target",
                                      U"exit", U"finish", U"door",        U"终点", U"出口"};
inline constexpr Cell wall_words[] = {U"wall", U"obstacle", U"block",  U"blocked", U"墙",
                                      U"墙壁", U"障碍",     U"障碍物", U"不可",    U"不能"};
inline constexpr Cell floor_words[] = {U"floor", U"path", U"open", U"free",   U"empty", U"passage",
                                       U"路",    U"通路", U"空地", U"可以走", U"可走"};
/// Between a symbol and what it means.
inline constexpr Cell linking_words[] = {U"=",       U":",    U"is ",  U"means", U"represents",
                                         U"denotes", U"表示", U"代表", U"为",    U"是"};

[[nodiscard]] inline bool is_box_drawing(char32_t character) {
    return character >= U'─' && character <= U'╿';
}

[[nodiscard]] inline bool is_in(Cell set, Cell symbol) {
    return symbol.size() == 1 && set.contains(symbol.front());
}

[[nodiscard]] inline bool is_wall(Cell symbol) {
    return is_in(walls, symbol) || (symbol.size() == 1 && is_box_drawing(symbol.front()));
}

[[nodiscard]] inline bool is_known(char32_t character) {
    return walls.contains(character) || floors.contains(character) || slopes.contains(character) ||
           starts.contains(character) || doors.contains(character) || is_box_drawing(character);
}

} // namespace tempter::judge::conventions
