// Rows of separated cells that hold words. By itself such a row looks like prose, so the rows around it decide.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// Accepts the rows whose words are cells, such as "Start" or "wall". Removes those that are a key, or give the ends.
/// The rows of an array are neighbours however many lines lie between them.
void accept_word_cells(std::vector<Row>& rows, bool are_in_array);

/// Takes a label or a remark off each row that is then as wide as the others.
void cut_off_remarks(std::vector<Row>& rows, Lines lines, char32_t separator);

} // namespace tempter::judge
