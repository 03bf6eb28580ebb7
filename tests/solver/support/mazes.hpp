#pragma once

#include "support/boards.hpp"
#include "tempter/maze.hpp"

namespace tempter::mazes {

/// Each maze as rows split by `/`, or as its fault and line; several are split by spaces.
inline std::string read(std::string_view text, const judge::MazeOptions& options = {}) {
    std::string shown;
    for (const judge::Maze& maze : judge::read_mazes(text, options)) {
        if (!shown.empty()) shown += ' ';
        shown += maze.readable() ? boards::show(maze.board)
                                 : std::string(name_of(maze.problem.fault)) + '@' + std::to_string(maze.problem.line);
    }
    return shown;
}

} // namespace tempter::mazes
