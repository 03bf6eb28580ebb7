#include "tempter/maze.hpp"

#include "judge/maze/find_grids.hpp"
#include "judge/maze/other_layouts.hpp"
#include "judge/maze/roles.hpp"
#include "judge/maze/rows.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

/// Moving AI's maps name their format, and in it S, G and T are swamp, ground and trees.
std::vector<Symbol> declared_roles(std::span<const TextLine> lines) {
    if (std::ranges::none_of(lines, [](Cell line) { return trimmed(line) == U"type octile"; })) return {};
    return {{"S", Role::floor}, {"G", Role::floor}, {"T", Role::wall},
            {"@", Role::wall},  {"O", Role::wall},  {"W", Role::wall}};
}

} // namespace

std::vector<Maze> read_mazes(std::string_view bytes, const MazeOptions& options) {
    const std::vector<TextLine> lines = lines_of(bytes.substr(0, max_maze_bytes));
    std::optional<Grid> redrawn = redraw_thin_walls(lines);
    if (!redrawn) redrawn = redraw_obstacle_list(lines);
    const std::vector<Grid> grids = redrawn ? std::vector{std::move(*redrawn)} : find_grids(lines);

    std::vector<Maze> mazes;
    const std::vector<Symbol> declared = declared_roles(lines);
    for (const Grid& grid : grids) {
        mazes.push_back(grid.problem.fault == MazeFault::none ? interpret(grid, options, declared)
                                                              : Maze{.problem = grid.problem});
        mazes.back().has_time = grid.has_time;
    }
    if (mazes.empty()) return {{.problem = {.fault = MazeFault::no_grid}}};
    // The last maze of a text that was cut short may have lost rows.
    if (bytes.size() > max_maze_bytes && mazes.back().problem.fault != MazeFault::too_large) {
        return {{.problem = {.fault = MazeFault::no_grid}}};
    }
    return mazes;
}

} // namespace tempter::judge
