// Words in a maze's text: those that name a role, and those that label a row or remark on it.
#pragma once

#include "judge/maze/grid.hpp"

namespace tempter::judge {

/// An ASCII letter or a Chinese character.
[[nodiscard]] bool is_word_letter(char32_t character);

/// Whether the text begins with two such letters. "True" and "False" are numbers, and do not count.
[[nodiscard]] bool starts_with_word(Cell text);

[[nodiscard]] bool has_word(Cell text);

[[nodiscard]] TextLine in_lower_case(Cell text);

/// What a cell means if it is a word such as "Start" or "wall", in any case.
[[nodiscard]] std::optional<Role> role_of_word(Cell word);

[[nodiscard]] inline bool is_end(std::optional<Role> role) {
    return role == Role::start || role == Role::door;
}

/// A line without the label before its row, or the remark after it, or both.
struct Cut {
    Cell row;
    Cell label;
};

/// The few places where a row may begin and end in a line such as "Input: 0 0 1 <- start". The shortest row is first.
[[nodiscard]] std::vector<Cut> cuts_of(Cell line);

} // namespace tempter::judge
