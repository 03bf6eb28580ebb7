// The command line's words for a maze in another notation: how it was read, or why it was not.
#pragma once

#include "tempter/maze.hpp"

#include <string>
#include <string_view>

namespace tempter::cli {

/// Requires a readable maze. Printable ASCII, whatever the text held.
[[nodiscard]] std::string describe_reading(const judge::Maze& maze);

/// How a message names the options. The defaults are the command's flags, and the JavaScript library has its own.
struct MazeOptionNames {
    std::string_view start = "--start ROW,COLUMN";
    std::string_view door = "--door ROW,COLUMN";
    std::string_view walls = "--wall SYMBOLS";
};

/// Without its line. It names the option that solves the problem, where there is one.
[[nodiscard]] std::string describe(const judge::MazeProblem& problem, const MazeOptionNames& options = {});

} // namespace tempter::cli
