#include "judge/maze/thin_walls.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/text.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace tempter::judge {
namespace {

constexpr Cell wall = drawn_wall;
constexpr Cell level_strokes = U"-─━═";
constexpr Cell upright_strokes = U"|│┃║";

bool is_stroke(char32_t character) {
    return Cell(U"+-|").contains(character) || conventions::is_box_drawing(character);
}

bool is_post(char32_t character) {
    return is_stroke(character) && !level_strokes.contains(character) && !upright_strokes.contains(character);
}

/// Whether it could be the top or the bottom of a drawing.
bool is_edge(Cell line) {
    line = trimmed(line);
    // Words may stand beside it, as in "+--+  + <- exit".
    const auto first = std::ranges::find_if(line, is_post);
    const Cell between(first, std::max(first, std::find_if(line.rbegin(), line.rend(), is_post).base()));
    if (std::ranges::count_if(between, [](char32_t it) { return level_strokes.contains(it); }) >= 2) line = between;
    return line.size() >= 3 && std::ranges::count_if(line, is_post) >= 2 &&
           4 * std::ranges::count_if(line, [](char32_t it) { return it == ' ' || is_stroke(it); }) >=
               3 * std::ssize(line);
}

bool has_posts_at_both_ends(Cell line) {
    const std::size_t first = line.find_first_of(U"+|");
    return is_edge(line) && first != Cell::npos && line[first] == '+' && line[line.find_last_of(U"+|")] == '+';
}

Cell stretch_of(Cell line, std::size_t from, std::size_t to) {
    return from < line.size() ? trimmed(line.substr(from, to - from)) : Cell();
}

/// A wall if this stretch of a line has a stroke; otherwise its marker, or a space.
Cell cell_in(Cell line, std::size_t from, std::size_t to) {
    const Cell stretch = stretch_of(line, from, to);
    if (stretch.empty()) return U" ";
    if (is_stroke(stretch.front())) return wall;
    return stretch.find_first_not_of(stretch.front()) == Cell::npos ? stretch.substr(0, 1) : stretch;
}

/// Where these characters stand. A column that no wall meets shows only in the spacing of the others.
std::vector<std::size_t> columns_of(Lines lines, bool (*marks_column)(char32_t)) {
    std::set<std::size_t> marked;
    for (const Cell line : lines) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (marks_column(line[at])) marked.insert(at);
        }
    }
    std::size_t pitch = 0;
    for (const std::size_t at : marked) pitch = std::gcd(pitch, at - *marked.begin());
    if (pitch < 2) return {marked.begin(), marked.end()};
    std::vector<std::size_t> columns;
    for (std::size_t at = *marked.begin(); at <= *marked.rbegin(); at += pitch) columns.push_back(at);
    return columns;
}

/// Notes the problem if this row would take the grid past the limit.
bool has_room(Grid& grid, int line, std::size_t columns) {
    if (2 * columns - 1 <= max_side && grid.rows.size() < max_side) return true;
    grid.problem = {.fault = MazeFault::too_large, .line = line, .expected = max_side};
    return false;
}

/// With every room walled in, the lines only rule a table, and its rooms are the cells.
void drop_table_lines(Grid& grid) {
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        for (std::size_t col = 1 - row % 2; col < grid.rows[row].cells.size(); col += 2) {
            if (grid.rows[row].cells[col] != wall) return;
        }
    }
    std::vector<Row> rooms;
    for (std::size_t row = 1; row < grid.rows.size(); row += 2) {
        const std::vector<Cell>& cells = grid.rows[row].cells;
        rooms.push_back({.line = grid.rows[row].line});
        for (std::size_t col = 1; col < cells.size(); col += 2) rooms.back().cells.push_back(cells[col]);
    }
    grid = {.rows = std::move(rooms), .notation = Notation::separated};
}

std::optional<Grid> redraw_posts(Lines lines) {
    const auto top = std::ranges::find_if(lines, is_edge);
    if (top == lines.end()) return std::nullopt;
    const Lines drawing(top, std::ranges::find_if(lines.rbegin(), lines.rend(), is_edge).base());
    const std::vector<std::size_t> columns =
        columns_of(drawing, [](char32_t it) { return is_post(it) || upright_strokes.contains(it); });
    // With two columns it is a frame round something else.
    if (drawing.size() < 3 || columns.size() < 3) return std::nullopt;
    // Where no wall meets them, box-drawing characters show no posts. Such a text may as well have a wall in each cell.
    const bool is_sure = has_posts_at_both_ends(drawing[0]) && has_posts_at_both_ends(drawing[2]) &&
                         !is_edge(drawing[1]) && drawing[0].contains('+');
    const std::vector<std::size_t> posts = is_sure ? columns_of(drawing, is_post) : columns;

    Grid grid{.notation = Notation::thin_walls};
    for (int number = static_cast<int>(top - lines.begin()); const Cell line : drawing) {
        const bool has_posts = grid.rows.size() % 2 == 0;
        if (!has_room(grid, ++number, posts.size())) break;
        if (grid.rows.size() > 2 && line.find_first_of(U"|│┃║") == Cell::npos &&
            std::ranges::none_of(line, is_stroke) && grid.rows.back().cells == grid.rows.front().cells) {
            grid.problem = {.fault = MazeFault::several_grids, .line = number + 1};
            return grid;
        }
        Row& row = grid.rows.emplace_back(Row{.line = number});
        bool is_aligned = has_posts || (std::ranges::none_of(line, is_post) && line.data() != drawing.back().data());
        for (std::size_t post = 0; post < posts.size(); ++post) {
            const Cell on_post = cell_in(line, posts[post], posts[post] + 1);
            is_aligned &= !has_posts || on_post == wall || on_post == U" ";
            row.cells.push_back(has_posts ? wall : on_post);
            if (post + 1 == posts.size()) break;
            row.cells.push_back(cell_in(line, posts[post] + 1, posts[post + 1]));
            is_aligned &=
                posts[post + 1] > posts[post] + 1 &&
                (has_posts || std::ranges::none_of(stretch_of(line, posts[post] + 1, posts[post + 1]), is_stroke));
        }
        if (is_aligned) continue;
        grid.problem = {.fault = MazeFault::out_of_line, .line = number};
        break;
    }
    if (grid.problem.fault != MazeFault::none) return is_sure ? std::optional(grid) : std::nullopt;
    drop_table_lines(grid);
    return grid;
}

/// Each line is a row of rooms, and an underscore is the wall below one.
std::optional<Grid> redraw_underscores(Lines lines) {
    const auto is_lid = [](Cell line) { return line.contains('_') && line.find_first_not_of(U"_ .,") == Cell::npos; };
    const auto top = std::ranges::find_if(lines, is_lid);
    if (top == lines.end()) return std::nullopt;
    const Lines drawing(top, std::ranges::find_if(top + 1, lines.end(), [](Cell line) { return !line.contains('|'); }));
    const std::vector<std::size_t> columns = columns_of(drawing, [](char32_t it) { return it == '|'; });
    if (drawing.size() < 3 || columns.size() < 2) return std::nullopt;

    Grid grid{.notation = Notation::thin_walls};
    for (int number = static_cast<int>(top - lines.begin()); const Cell line : drawing) {
        Row rooms{.line = ++number};
        Row below{.line = number};
        if (!has_room(grid, number, columns.size())) return grid;
        for (std::size_t post = 0; post < columns.size(); ++post) {
            rooms.cells.push_back(stretch_of(line, columns[post], columns[post] + 1) == U"|" ? wall : U" ");
            below.cells.push_back(wall);
            if (post + 1 == columns.size()) break;
            if (columns[post + 1] == columns[post] + 1)
                return Grid{.problem = {.fault = MazeFault::out_of_line, .line = number}};
            const Cell stretch = stretch_of(line, columns[post] + 1, columns[post + 1]);
            const std::size_t marker = stretch.find_first_not_of(U"_ ");
            rooms.cells.push_back(marker == Cell::npos ? U" " : stretch.substr(marker, 1));
            // On the last line a marker hides the outer wall, which is surely there.
            const bool is_hidden = marker != Cell::npos && line.data() == drawing.back().data();
            below.cells.push_back(stretch.contains('_') || is_hidden ? wall : U" ");
        }
        if (!grid.rows.empty()) grid.rows.push_back(std::move(rooms));
        if (!has_room(grid, number, columns.size())) return grid;
        grid.rows.push_back(std::move(below));
    }
    return grid;
}

} // namespace

std::optional<Grid> redraw_thin_walls(std::span<TextLine> lines) {
    // Micromouse mazes draw their posts as "o".
    if (std::ranges::any_of(lines, [](Cell line) { return line.contains(U"o---o") || line.contains(U"o--o"); })) {
        for (TextLine& line : lines) {
            if (line.find_first_not_of(U"o- ") == Cell::npos) std::ranges::replace(line, U'o', U'+');
        }
    }
    std::optional<Grid> grid = redraw_posts(lines);
    return grid ? grid : redraw_underscores(lines);
}

} // namespace tempter::judge
