// What stands around a grid and looks like a part of it: its size, the places of its ends, and numbered rows and
// columns.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// Takes the lines of numbers that are not rows out of a text's rows.
void drop_number_lines(std::vector<Row>& rows, Lines lines);

/// Drops a title's underline, a table's heading, and a first row or column that counts up.
void drop_labels(std::vector<Row>& rows, Lines lines);

/// Checks the size above a grid, and notes the ends that numbers beside it give. `lines` ends before the next grid.
void read_header(Grid& grid, Lines lines);

} // namespace tempter::judge
