#include "tempter/maze.hpp"

#include "judge/maze/find_grids.hpp"
#include "judge/maze/named_ends.hpp"
#include "judge/maze/named_roles.hpp"
#include "judge/maze/obstacle_list.hpp"
#include "judge/maze/pointers.hpp"
#include "judge/maze/roles.hpp"
#include "judge/maze/stray_rows.hpp"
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

std::vector<int> lines_of_rows(const Grid& grid, Lines lines) {
    std::vector<int> found;
    if (grid.notation == Notation::obstacle_list) {
        for (int line = 1; line <= std::ssize(lines); ++line) {
            if (!numbers_on(lines[line - 1]).empty()) found.push_back(line);
        }
        return found;
    }
    for (const Row& row : grid.rows) {
        const int first = found.empty() ? row.line : std::max(row.line, found.back() + 1);
        for (int line = first; line <= std::max(row.line, row.last_line); ++line) found.push_back(line);
    }
    return found;
}

void read_stated_ends(Grid& grid, Lines lines, LineRange around, bool is_only_grid) {
    StatedEnds named = find_named_ends(grid, lines, around);
    // A place in a drawing with thin walls may count rooms. One between two grids may belong to either.
    for (StatedEnd* end : {&named.start, &named.door}) {
        if (grid.notation == Notation::thin_walls) end->place.reset();
        end->is_hint |= !is_only_grid;
    }
    const auto is_sure = [](const StatedEnd& end) { return end.place && !end.is_hint; };
    if (is_sure(named.start) || is_sure(named.door) || !grid.ends.start.place) {
        grid.ends = named;
    } else if (grid.ends.counting == Counting::unknown) {
        grid.ends.counting = find_stated_counting(lines, around);
    }
}

/// `around` has the lines between the grid before it and the grid after it.
Maze read_grid(Grid& grid, Lines lines, LineRange around, bool is_only_grid, const MazeOptions& options,
               const std::vector<Symbol>& declared) {
    const bool is_drawn = grid.notation != Notation::obstacle_list;
    if (is_drawn) {
        read_stated_ends(grid, lines, around, is_only_grid);
        grid.pointers = find_pointers(grid, lines, around);
    }
    Maze maze = interpret(grid, options, declared);
    if (maze.legend.empty()) return maze;
    maze.row_lines = lines_of_rows(grid, lines);
    if (!is_drawn) return maze;
    const auto marks = [&](Role role) { return std::ranges::count(maze.legend, role, &Symbol::role) > 0; };
    for (const int line : find_stray_rows(grid, lines, around, marks(Role::start) && marks(Role::door))) {
        if (std::ranges::count(options.skipped_lines, line) > 0) continue;
        maze.problem = {.fault = MazeFault::stray_row, .line = line};
        break;
    }
    return maze;
}

} // namespace

std::vector<Maze> read_mazes(std::string_view bytes, const MazeOptions& options) {
    std::vector<TextLine> lines = lines_of(bytes.substr(0, max_maze_bytes));
    const bool is_cut_short = bytes.size() > max_maze_bytes || lines.size() > most_lines;
    lines.resize(std::min(lines.size(), most_lines));
    std::optional<Grid> redrawn = redraw_thin_walls(lines);
    if (!redrawn) redrawn = redraw_obstacle_list(lines);
    std::vector<Grid> grids = redrawn ? std::vector{std::move(*redrawn)} : find_grids(lines);
    const std::vector<Symbol> declared = redrawn ? std::vector<Symbol>() : declared_roles(lines);
    std::vector<Maze> mazes;
    for (std::size_t at = 0; at < grids.size(); ++at) {
        Grid& grid = grids[at];
        const LineRange around{at > 0 ? last_line_of(grids[at - 1]) + 1 : 1, at + 1 < grids.size()
                                                                                 ? first_line_of(grids[at + 1]) - 1
                                                                                 : static_cast<int>(lines.size())};
        mazes.push_back(grid.problem.fault == MazeFault::none
                            ? read_grid(grid, lines, around, grids.size() == 1, options, declared)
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
