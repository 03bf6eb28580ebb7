// The ways of splitting a text into rows of cells. Each gives only the rows that could be a maze's, and so skips prose.
#pragma once

#include "judge/maze/grid.hpp"

#include <optional>
#include <span>

namespace tempter::judge {

[[nodiscard]] std::vector<TextLine> lines_of(std::string_view bytes);

[[nodiscard]] Cell trimmed(Cell text);

/// The whole numbers on a line, if it has nothing else but spaces and commas between them.
[[nodiscard]] std::vector<int> numbers_on(Cell line);

/// Whether a line is blank, or only rules a table.
[[nodiscard]] bool is_filler(Cell line);

/// A space stands for any run of spaces and tabs.
[[nodiscard]] std::vector<Row> rows_by_separator(std::span<const TextLine> lines, char32_t separator);

/// Each character is a cell. Indentation that all rows share is not.
[[nodiscard]] std::vector<Row> rows_by_character(std::span<const TextLine> lines);

/// The innermost lists of an array in source code, or else its strings.
[[nodiscard]] std::vector<Row> rows_by_bracket(std::span<const TextLine> lines);

} // namespace tempter::judge
