// A maze is read in three steps, each of which knows no site or judge: split the lines into cells (rows.hpp), find the
// grids among those rows (find_grids.hpp), and give each distinct symbol a role (roles.hpp). These pass between them.
#pragma once

#include "tempter/maze.hpp"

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

/// Rows and columns as the text writes them, so from 0 or from 1.
struct StatedEnds {
    std::optional<Place> start;
    std::optional<Place> door;
    int line = 0;
    bool is_code = false;   ///< Programs count from 0.
    bool is_unread = false; ///< The line gives an end, but does not show which number is its row.
};

struct Grid {
    std::vector<Row> rows;
    Notation notation = Notation::characters;
    int first_line = 0; ///< With its labels.
    StatedEnds ends;
    bool has_size = false; ///< A line above it gives its size.
    bool has_time = false;
    MazeProblem problem;
};

} // namespace tempter::judge
