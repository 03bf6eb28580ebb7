// Names the mistake behind a wrong output, by making each known mistake on the same cases and comparing the answers.
#pragma once

#include "tempter/parser.hpp"
#include "testing/compare.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace tempter::testing {

enum class Mistake : std::uint8_t {
    none,
    at_most,        ///< It accepts a path of fewer than T moves; or marks no cell, which gives the same answers.
    shortest_path,  ///< It accepts only if T is the length of a shortest path.
    start_unmarked, ///< It may step back onto S.
    through_door,   ///< It may walk on from D, and come back.
    not_released,   ///< A cell stays marked after the search has backed out of it.
    free_cells,     ///< It refuses a path that uses every free cell.
    leftover_flag,  ///< One YES holds for the cases after it.
    leftover_walls, ///< Its count of walls runs on from case to case.
};

class MistakeFinder {
public:
    /// Takes the next case of the input. The cases are kept only if they are few and small enough to try every mistake.
    void add(const judge::Case& found);

    /// The one mistake that gives exactly the answers of this output, right and wrong. `none` if there is no such
    /// mistake, if there are several, or if finding out would take more than a moment.
    [[nodiscard]] Mistake find(std::span<const Verdict> expected, const Comparison& comparison) const;

private:
    std::vector<Puzzle> puzzles_;
};

/// Runs a `MistakeFinder` on a whole input.
[[nodiscard]] Mistake find_mistake(std::string_view input, std::span<const Verdict> expected,
                                   const Comparison& comparison);

[[nodiscard]] constexpr std::string_view name_of(Mistake mistake) {
    constexpr std::string_view names[] = {"none",           "at_most",       "shortest_path",
                                          "start_unmarked", "through_door",  "not_released",
                                          "free_cells",     "leftover_flag", "leftover_walls"};
    return names[static_cast<int>(mistake)];
}

} // namespace tempter::testing
