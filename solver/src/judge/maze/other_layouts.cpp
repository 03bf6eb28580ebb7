#include "judge/maze/other_layouts.hpp"

#include "judge/maze/rows.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

constexpr Cell posts = U"+┌┬┐├┼┤└┴┘";
constexpr Cell strokes = U"+┌┬┐├┼┤└┴┘-|─│";

bool is_post_line(Cell line) {
    line = trimmed(line);
    return line.size() >= 3 && posts.contains(line.front()) && posts.contains(line.back());
}

/// A wall if this stretch of a line has a stroke; otherwise its marker, or a space.
Cell cell_in(Cell line, std::size_t from, std::size_t to) {
    const Cell stretch = from < line.size() ? trimmed(line.substr(from, to - from)) : Cell();
    if (stretch.empty()) return U" ";
    return strokes.contains(stretch.front()) ? U"#" : stretch.substr(0, 1);
}

} // namespace

std::optional<Grid> redraw_thin_walls(std::span<const TextLine> lines) {
    std::vector<int> post_lines;
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (is_post_line(lines[index])) post_lines.push_back(index);
    }
    if (post_lines.size() < 2 || post_lines[1] != post_lines[0] + 2) return std::nullopt;
    // Some drawings leave out the posts that no wall meets, so every line has a say in where the columns are.
    std::vector<std::size_t> columns;
    for (const int index : post_lines) {
        for (std::size_t at = 0; at < lines[index].size() && columns.size() <= max_side; ++at) {
            if (posts.contains(lines[index][at]) && std::ranges::find(columns, at) == columns.end())
                columns.push_back(at);
        }
    }
    std::ranges::sort(columns);

    Grid grid{.notation = Notation::thin_walls};
    for (int index = post_lines.front(); index <= post_lines.back(); ++index) {
        const Cell line = lines[index];
        const bool has_posts = (index - post_lines.front()) % 2 == 0;
        Row& row = grid.rows.emplace_back(Row{.line = index + 1});
        bool is_aligned = has_posts || !is_post_line(line);
        for (std::size_t post = 0; post < columns.size(); ++post) {
            row.cells.push_back(has_posts ? U"#" : cell_in(line, columns[post], columns[post] + 1));
            if (post + 1 == columns.size()) break;
            row.cells.push_back(cell_in(line, columns[post] + 1, columns[post + 1]));
            is_aligned &= columns[post + 1] > columns[post] + 1 && (has_posts || row.cells.back() != U"#");
        }
        if (row.cells.size() > max_side || grid.rows.size() > max_side) {
            grid.problem = {.fault = MazeFault::too_large, .line = row.line, .expected = max_side};
        } else if (!is_aligned) {
            grid.problem = {.fault = MazeFault::ragged_row,
                            .line = row.line,
                            .found = static_cast<int>(line.size()),
                            .expected = static_cast<int>(columns.back()) + 1};
        }
        if (grid.problem.fault != MazeFault::none) break;
    }
    return grid;
}

std::optional<Grid> redraw_obstacle_list(std::span<const TextLine> lines) {
    std::vector<int> numbers;
    std::vector<int> line_of;
    for (int line = 1; const Cell text : lines) {
        const std::vector<int> on_line = numbers_on(text);
        // The size stands alone, and no line of pairs is as wide as a matrix's first row.
        const bool fits = numbers.empty() ? on_line.size() == 3 : on_line.size() % 2 == 0;
        if (!on_line.empty() && !fits) return std::nullopt;
        numbers.insert(numbers.end(), on_line.begin(), on_line.end());
        line_of.resize(numbers.size(), line++);
    }
    constexpr int before_obstacles = 7;
    if (std::ssize(numbers) < before_obstacles ||
        std::ssize(numbers) - before_obstacles != std::int64_t{2} * numbers[2])
        return std::nullopt;
    const int rows = numbers[0];
    const int cols = numbers[1];
    if (rows == 0 || cols == 0) return std::nullopt;

    Grid grid{.notation = Notation::obstacle_list};
    if (std::max(rows, cols) > max_side) {
        grid.problem = {.fault = MazeFault::too_large, .line = line_of[0], .expected = max_side};
        return grid;
    }
    grid.rows.assign(rows, {line_of[0], std::vector<Cell>(cols, U".")});
    for (std::size_t at = 3; at < numbers.size(); at += 2) {
        const int row = numbers[at] - 1;
        const int col = numbers[at + 1] - 1;
        if (row < 0 || row >= rows || col < 0 || col >= cols) {
            grid.problem = {.fault = MazeFault::bad_obstacle, .line = line_of[at]};
            break;
        }
        Cell& cell = grid.rows[row].cells[col];
        if (cell == U"S" || cell == U"D") {
            grid.problem = {.fault = cell == U"S" && at > 5 ? MazeFault::bad_start : MazeFault::bad_door,
                            .line = line_of[at]};
            break;
        }
        cell = at == 3 ? U"S" : at == 5 ? U"D" : U"X";
    }
    return grid;
}

} // namespace tempter::judge
