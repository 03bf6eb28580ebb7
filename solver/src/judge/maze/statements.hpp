// Turns the lines around a grid into statements that each name an end in one plain way, "start = (1, 2)" or
// "start_row = 1", so that named_ends.cpp need know no language's syntax.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

struct Statement {
    TextLine text; ///< In lower case.
    LineRange lines;
    bool is_comment = false;
    bool is_on_row = false; ///< Its line also holds a row of the grid.
};

/// A comment is parted from its code, and a value that is spread over several lines is joined.
[[nodiscard]] std::vector<Statement> statements_of(const Grid& grid, Lines lines, LineRange around);

} // namespace tempter::judge
