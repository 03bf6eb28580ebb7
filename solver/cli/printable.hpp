// Makes the user's own text, such as a file name, safe to write to a terminal.
#pragma once

#include <string>
#include <string_view>

namespace tempter::cli {

/// `text` with a '?' in place of each character that a terminal would obey and not show: control characters, line
/// ends, and the marks that change the direction of writing. A byte that is not UTF-8 also becomes '?'.
[[nodiscard]] std::string printable(std::string_view text);

} // namespace tempter::cli
