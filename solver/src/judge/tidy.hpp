// Undoes what blogs, chat apps and input methods do to a line of text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tempter::judge {

/// Stands where markup broke the line, as `<br>` or the `\n` of a string literal does.
inline constexpr char markup_break = '\n';

/// Stands where a comment opened or closed.
inline constexpr char comment_break = '\r';

/// In bytes. It allows for a blog's inline styles, and bounds the search for the `>` that a stray `<` never has.
inline constexpr std::size_t longest_tag = 2000;

/// The ASCII that a character stands for: full-width forms narrowed, each kind of space a space. Zero if it is
/// invisible, and itself if it is none of these.
[[nodiscard]] char32_t plain_form(char32_t character);

/// `line`, in any encoding that agrees with ASCII, as UTF-8 with every character in its plain form, `…` as three dots,
/// and no HTML tags, entities, backslash escapes or comment marks.
[[nodiscard]] std::string tidy(std::string_view line);

} // namespace tempter::judge
