// What one line of a maze's text, or one word of it, looks like.
#pragma once

#include "judge/maze/grid.hpp"

#include <optional>

namespace tempter::judge {

inline constexpr Cell spaces = U" \t";

[[nodiscard]] std::vector<TextLine> lines_of(std::string_view bytes);

[[nodiscard]] Cell trimmed(Cell text);

[[nodiscard]] Cell unquoted(Cell text);

[[nodiscard]] bool is_ascii_letter(char32_t character);

/// The whole numbers on a line, if it has nothing else but spaces, commas and brackets between them.
[[nodiscard]] std::vector<int> numbers_on(Cell line);

/// Whether a line only rules a Markdown table.
[[nodiscard]] bool is_table_rule(Cell line);

/// Whether a line is blank, or only rules a table.
[[nodiscard]] bool is_filler(Cell line);

/// One character or a small number, in its plainest spelling: "1.0" and "True" are 1. Nothing for a word.
[[nodiscard]] std::optional<Cell> symbol_of(Cell word);

/// A row of characters repeats a few symbols, mostly usual ones. Words do neither.
[[nodiscard]] bool looks_like_row(Cell line);

/// The index just past the string that begins at `at`, or just past its quote if it is not closed on this line.
[[nodiscard]] std::size_t end_of_string(Cell line, std::size_t at);

} // namespace tempter::judge
