// The command line's words for a maze in another notation: how it was read, or why it was not.
#pragma once

#include "tempter/maze.hpp"

#include <string>

namespace tempter::cli {

/// Requires a readable maze. Printable ASCII, whatever the text held.
[[nodiscard]] std::string describe_reading(const judge::Maze& maze);

/// Without its line. It names the option that settles it, where there is one.
[[nodiscard]] std::string describe(const judge::MazeProblem& problem);

} // namespace tempter::cli
