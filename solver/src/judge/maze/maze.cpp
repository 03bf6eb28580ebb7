#include "tempter/maze.hpp"

#include "judge/maze/find_grids.hpp"
#include "judge/maze/obstacle_list.hpp"
#include "judge/maze/remarks.hpp"
#include "judge/maze/roles.hpp"
#include "judge/maze/text.hpp"
#include "judge/maze/thin_walls.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

/// Each costs far more memory than its bytes. The largest board, at a cell a line, has a third as many.
constexpr std::size_t most_lines = 200'000;

/// Moving AI's maps name their format, and in it S, G and T are swamp, ground and trees.
std::vector<Symbol> declared_roles(Lines lines) {
    if (std::ranges::none_of(lines, [](Cell line) { return trimmed(line) == U"type octile"; }))
        return find_named_roles(lines);
    return {{"S", Role::floor}, {"G", Role::floor}, {"T", Role::wall},
            {"@", Role::wall},  {"O", Role::wall},  {"W", Role::wall}};
}

} // namespace

std::vector<Maze> read_mazes(std::string_view bytes, const MazeOptions& options) {
    std::vector<TextLine> lines = lines_of(bytes.substr(0, max_maze_bytes));
    const bool is_cut_short = bytes.size() > max_maze_bytes || lines.size() > most_lines;
    lines.resize(std::min(lines.size(), most_lines));
    std::optional<Grid> redrawn = redraw_thin_walls(lines);
    if (!redrawn) redrawn = redraw_obstacle_list(lines);
    std::vector<Grid> grids = redrawn ? std::vector{std::move(*redrawn)} : find_grids(lines);
    // A place in a drawing with thin walls would count rooms, not cells.
    if (grids.size() == 1 && !redrawn) {
        if (const StatedEnds named = find_named_ends(lines); named.line != 0) grids.front().ends = named;
    }

    std::vector<Maze> mazes;
    const std::vector<Symbol> declared = redrawn ? std::vector<Symbol>() : declared_roles(lines);
    for (const Grid& grid : grids) {
        mazes.push_back(grid.problem.fault == MazeFault::none ? interpret(grid, options, declared)
                                                              : Maze{.problem = grid.problem});
        mazes.back().has_time = grid.has_time;
    }
    if (mazes.empty()) return {{.problem = {.fault = MazeFault::no_grid}}};
    // The last maze of a text that was cut short may have lost rows.
    if (is_cut_short && mazes.back().problem.fault != MazeFault::too_large) {
        return {{.problem = {.fault = MazeFault::no_grid}}};
    }
    return mazes;
}

} // namespace tempter::judge
