// A maze is read in three steps, each of which knows no site or judge: split the lines into cells (rows.hpp), find the
// grids among those rows (find_grids.hpp), and give each distinct symbol a role (roles.hpp). These pass between them.
#pragma once

#include "tempter/maze.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tempter::judge {

/// One character each, with full-width forms and odd spaces made plain.
using TextLine = std::u32string;

/// It points into a line, or at a constant.
using Cell = std::u32string_view;

struct Row {
    int line = 0; ///< From 1.
    std::vector<Cell> cells;
};

struct Grid {
    std::vector<Row> rows;
    Notation notation = Notation::characters;
    bool has_size = false; ///< A line above it gives its size.
    bool has_time = false;
    MazeProblem problem;
};

} // namespace tempter::judge
