// What the solver says: codes and numbers. Sentences belong to the page and the command line.
#pragma once

#include "tempter/error.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tempter {

enum class Verdict : std::uint8_t { yes, no, unknown };

/// Why there is no path. The first that applies is given.
enum class Reason : std::uint8_t {
    none,        ///< The verdict is not NO.
    unreachable, ///< Walls separate the start from the door.
    parity,      ///< Every path's length is odd and T is even, or the other way round.
    too_soon,    ///< T is below the shortest path.
    too_late,    ///< T is above an upper bound: see `Ceiling`.
    exhausted,   ///< Search ruled out every route.
};

/// A ceiling is an upper bound on the length of a path. These are the kinds, from the simplest to the tightest.
enum class Ceiling : std::uint8_t {
    none,    ///< The reason is not `too_late`.
    cells,   ///< A path of T moves has T + 1 cells, and too few cells lie on any path.
    colours, ///< A path alternates colours, and the usable cells of one colour run out.
    parts,   ///< The same count, made for each part between two cells that every path must cross.
    links,   ///< The linear program: each cell on a path is linked to two neighbours, and no loop is closed.
};

struct Answer {
    Verdict verdict = Verdict::unknown;
    std::string moves;               ///< For YES: a checked path of T letters from `move_letters`.
    Reason reason = Reason::none;    ///< For NO.
    Ceiling ceiling = Ceiling::none; ///< For `too_late`: the simplest ceiling known to be below T.
    int bound = 0;                   ///< For `too_late`: that ceiling. For `parity` and `too_soon`: the shortest path.
    Error error = Error::none; ///< For UNKNOWN: the cause, unless it is only that the budget or the memory ran out.
};

/// The lengths `first`, `first` + 2, ..., `last`.
struct Run {
    int first = 0;
    int last = 0;

    bool operator==(const Run&) const = default;
};

/// What is known of every T, as ascending runs. A T in neither list is NO.
struct Times {
    std::vector<Run> yes;
    std::vector<Run> unknown;
    Error error = Error::none; ///< If set, `yes` is empty and `unknown` has every T that is not proven NO.

    bool operator==(const Times&) const = default;
};

struct Extremes {
    int shortest = 0;
    int longest_found = 0;
    int longest_possible = 0; ///< The same as `longest_found`, once the longest is proven.
};

/// Nothing if there is no path.
[[nodiscard]] inline std::optional<Extremes> extremes_of(const Times& times) {
    if (times.yes.empty()) return std::nullopt;
    const int found = times.yes.back().last;
    const int open = times.unknown.empty() ? 0 : times.unknown.back().last;
    return Extremes{times.yes.front().first, found, open > found ? open : found};
}

/// The names below are the ones in the command line's JSON.
[[nodiscard]] constexpr std::string_view name_of(Verdict verdict) {
    constexpr std::string_view names[] = {"YES", "NO", "UNKNOWN"};
    return names[static_cast<int>(verdict)];
}

[[nodiscard]] constexpr std::string_view name_of(Reason reason) {
    constexpr std::string_view names[] = {"", "unreachable", "parity", "too_soon", "too_late", "exhausted"};
    return names[static_cast<int>(reason)];
}

[[nodiscard]] constexpr std::string_view name_of(Ceiling ceiling) {
    constexpr std::string_view names[] = {"", "cells", "colours", "parts", "links"};
    return names[static_cast<int>(ceiling)];
}

} // namespace tempter
