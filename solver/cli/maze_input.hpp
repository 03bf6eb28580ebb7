// The input of `times` and `count`, which need no T: judge input, or else a maze in any notation.
#pragma once

#include "cli/console.hpp"
#include "tempter/maze.hpp"
#include "tempter/parser.hpp"

#include <functional>
#include <optional>

namespace tempter::cli {

/// Calls `use_case` as `read_cases` does, or else `use_maze` with each maze, the unreadable ones included. Tells the
/// user how each maze was read.
void read_cases_or_mazes(const std::string& path, const judge::MazeOptions& options, Console& console,
                         const std::function<void(const judge::Case&)>& use_case,
                         const std::function<void(const judge::Maze&)>& use_maze);

} // namespace tempter::cli
