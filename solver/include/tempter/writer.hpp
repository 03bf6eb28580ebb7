// Writes judge input.
#pragma once

#include "tempter/board.hpp"

#include <span>
#include <string>

namespace tempter::judge {

/// Line ends that real judge data has, and that break programs that read with `%c` or `getchar`.
struct Layout {
    bool trailing_spaces = false;
    bool crlf = false;
};

/// The puzzles, closed by `0 0 0`.
[[nodiscard]] std::string write_input(std::span<const Puzzle> puzzles, Layout layout = {});

} // namespace tempter::judge
