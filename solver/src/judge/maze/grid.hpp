// A maze is read in steps, none of which knows any site or judge: split the lines into cells (rows.hpp), find the grids
// among those rows (find_grids.hpp), read what the text around a grid says of its ends (named_ends.hpp, pointers.hpp),
// give each distinct symbol a role (roles.hpp), and place the ends (ends.hpp). Last, stray_rows.hpp looks for a line
// that was skipped but may be a row. The types here pass between the steps.
#pragma once

#include "tempter/maze.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::judge {

/// One character each, with full-width forms and odd spaces made plain.
using TextLine = std::u32string;

using Lines = std::span<const TextLine>;

/// Of one line. It is enough to refuse a row that is too wide, even at two characters a cell.
inline constexpr std::size_t most_cells_read = std::size_t{4} * max_side;

/// Far more than any notation has. A grid with more is a table of something else.
inline constexpr std::size_t most_symbols = 24;

/// It points into a line, or at a constant.
using Cell = std::u32string_view;

struct Row {
    int line = 0;      ///< From 1.
    int last_line = 0; ///< Set only for a list in source code, which may be wrapped.
    std::vector<Cell> cells;
    bool is_doubtful = false; ///< By itself it looks like prose.

    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

/// The place of an end, as the text writes it, so from 0 or from 1.
struct StatedEnd {
    std::optional<Place> place; ///< Not set if the text speaks of this end, but its place cannot be read.
    int line = 0;               ///< 0 if the text does not speak of it.
    int last_line = 0;
    bool is_x_and_y = false; ///< Some take x for the row, and some for the column.
    bool is_hint = false;    ///< It may not be meant, as in a commented-out line. It can only confirm the usual end.
};

enum class Counting : std::uint8_t { unknown, from_zero, from_one };

struct StatedEnds {
    StatedEnd start;
    StatedEnd door;
    Counting counting = Counting::unknown;
};

enum class Side : std::uint8_t { left, right, above, below };

/// A word or a letter beside the grid that shows where an end is, as in "0 0 1 0 <- exit".
struct Pointer {
    Role role = Role::start;
    Side side = Side::left;
    int row = 0; ///< Of the grid, from 0.
    int line = 0;
};

struct Grid {
    std::vector<Row> rows;
    Notation notation = Notation::characters;
    int first_line = 0; ///< With its labels.
    StatedEnds ends;
    std::vector<Pointer> pointers;
    bool has_size = false;        ///< A line of numbers stands above it.
    bool is_size_checked = false; ///< Those numbers are its size, so no row can be missing.
    char32_t separator = 0;       ///< Between the cells of a plain row, if anything is.
    bool is_code = false;
    bool is_matlab = false;       ///< It is an array of a language that counts from 1.
    std::vector<int> unread_code; ///< The lines of an array that hold something other than a row.
    bool has_time = false;
    MazeProblem problem;
};

/// From 1, with both ends included.
struct LineRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] bool has(int line) const { return line >= first && line <= last; }
};

/// With its labels. Both require a grid with rows.
[[nodiscard]] inline int first_line_of(const Grid& grid) {
    return grid.first_line > 0 ? grid.first_line : grid.rows.front().line;
}

[[nodiscard]] inline int last_line_of(const Grid& grid) {
    return std::max(grid.rows.back().line, grid.rows.back().last_line);
}

} // namespace tempter::judge
