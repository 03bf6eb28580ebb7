// Writes judge input.
#pragma once

#include "tempter/board.hpp"

#include <span>
#include <string>

namespace tempter::judge {

/// The blemishes of real judge data, which break programs that read with `%c` or `getchar`.
struct Layout {
    bool trailing_spaces = false;
    bool crlf = false;
};

/// The puzzles, closed by `0 0 0`.
[[nodiscard]] std::string write_input(std::span<const Puzzle> puzzles, Layout layout = {});

} // namespace tempter::judge
