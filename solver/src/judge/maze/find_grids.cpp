#include "judge/maze/find_grids.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/rows.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tempter::judge {
namespace {

using Lines = std::span<const TextLine>;

int width_of(const Row& row) {
    return static_cast<int>(row.cells.size());
}

/// The commonest; of those, the widest.
int usual_width(std::span<const Row> rows) {
    std::map<int, int> counts;
    for (const Row& row : rows) ++counts[width_of(row)];
    std::pair best{0, 0};
    for (const auto [width, count] : counts) best = std::max(best, {count, width});
    return best.second;
}

int count_marks(std::span<const Row> rows, Cell marks) {
    int count = 0;
    for (const Row& row : rows) {
        count += static_cast<int>(
            std::ranges::count_if(row.cells, [&](Cell cell) { return conventions::is_in(marks, cell); }));
    }
    return count;
}

/// A size, a count of cases or a terminator can pass for a row of numbers, but not for one of the grid's width.
void drop_number_lines(std::vector<Row>& rows, Lines lines) {
    std::vector<Row> kept;
    const int width = usual_width(rows);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Cell text = trimmed(lines[rows[at].line - 1]);
        const std::vector<int> numbers = numbers_on(text);
        const bool is_short = !numbers.empty() && numbers.size() <= 3 && (numbers.size() > 1 || text.size() <= 3);
        const auto is_as_wide_as = [&](std::size_t other) {
            return other < rows.size() && width_of(rows[other]) == width_of(rows[at]);
        };
        const bool stands_out = width_of(rows[at]) != width && !(is_as_wide_as(at - 1) || is_as_wide_as(at + 1));
        // "3 2" above three rows of two is as wide as they are.
        const bool gives_size =
            at == 0 && numbers.size() == 2 && numbers[0] + 1 == std::ssize(rows) && numbers[1] == width;
        const bool is_above_letters =
            at + 1 < rows.size() && numbers.size() > 1 && count_marks({&rows[at + 1], 1}, U".#X") > 0;
        const bool is_inside =
            at > 0 && at + 1 < rows.size() && std::ranges::all_of(numbers, [](int each) { return each <= 1; });
        if (is_short && ((stands_out && !(is_inside && numbers.size() > 1)) || gives_size || is_above_letters))
            continue;
        kept.push_back(rows[at]);
    }
    rows = std::move(kept);
}

/// Runs of rows with nothing between them. Blank lines part two runs only if those could be two mazes.
std::vector<Grid> runs_of(std::vector<Row> rows, Lines lines, Notation notation, bool is_code) {
    const bool has_one_start = count_marks(rows, conventions::starts) == 1;
    const bool is_double_spaced =
        std::ranges::adjacent_find(rows, [](const Row& a, const Row& b) { return b.line <= a.line + 1; }) == rows.end();
    std::vector<Grid> grids;
    for (int previous = 0; Row& row : rows) {
        const Lines between = lines.subspan(previous, std::max(row.line - 1 - previous, 0));
        const bool is_rule = between.size() == 1 && !trimmed(between.front()).empty();
        const bool only_filler = std::ranges::all_of(between, is_filler);
        const bool goes_on =
            between.empty() || (only_filler && (has_one_start || is_double_spaced || is_rule || is_code));
        if (grids.empty() || !goes_on) grids.push_back({.notation = notation});
        previous = row.line;
        grids.back().rows.push_back(std::move(row));
    }
    return grids;
}

/// A line of dashes under a title, for instance: it is of another width, and shares no symbol with the grid.
void drop_decoration(std::vector<Row>& rows) {
    for (const bool at_front : {true, false}) {
        if (rows.size() < 3) return;
        const auto edge = at_front ? rows.begin() : rows.end() - 1;
        std::set<Cell> symbols;
        for (const Row& row : rows) {
            if (&row != &*edge) symbols.insert(row.cells.begin(), row.cells.end());
        }
        const auto is_shared = [&](Cell cell) { return cell != U" " && symbols.contains(cell); };
        if (width_of(*edge) != usual_width(rows) && std::ranges::none_of(edge->cells, is_shared)) rows.erase(edge);
    }
}

void check_shape(Grid& grid) {
    const int width = usual_width(grid.rows);
    const bool has_spaces = count_marks(grid.rows, U" ") > 0 && count_marks(grid.rows, U".") == 0;
    for (int index = 0; Row& row : grid.rows) {
        // An editor may have trimmed the space of a gap in the right-hand wall.
        if (has_spaces && width_of(row) == width - 1) row.cells.emplace_back(U" ");
        if (width_of(row) > max_side || index++ == max_side) {
            grid.problem = {.fault = MazeFault::too_large, .line = row.line, .expected = max_side};
        } else if (width_of(row) != width) {
            grid.problem = {
                .fault = MazeFault::ragged_row, .line = row.line, .found = width_of(row), .expected = width};
        }
        if (grid.problem.fault != MazeFault::none) return;
    }
}

/// Judges differ on whether the rows or the columns come first, so either will do.
void check_size(Grid& grid, Lines lines) {
    int line = grid.rows.front().line - 1;
    while (line > 0 && is_filler(lines[line - 1])) --line;
    const std::vector<int> numbers = line > 0 ? numbers_on(lines[line - 1]) : std::vector<int>();
    grid.has_size = !numbers.empty();
    grid.has_time = numbers.size() == 3 && count_marks(grid.rows, U"01") == 0;
    if (numbers.size() < 2 || numbers.size() > 3 || grid.problem.fault != MazeFault::none) return;
    const int rows = static_cast<int>(grid.rows.size());
    const int cols = width_of(grid.rows.front());
    if (std::minmax(numbers[0], numbers[1]) == std::minmax(rows, cols)) return;
    grid.problem = {.fault = MazeFault::wrong_size, .line = line, .found = rows, .expected = cols};
}

std::size_t cells_in(const Grid& grid) {
    return grid.rows.size() * grid.rows.front().cells.size();
}

std::vector<Grid> grids_of(std::vector<Row> rows, Lines lines, Notation notation, bool is_code) {
    if (!is_code) drop_number_lines(rows, lines);
    std::vector<Grid> grids = runs_of(std::move(rows), lines, notation, is_code);
    if (grids.empty()) return grids;
    for (Grid& grid : grids) {
        drop_decoration(grid.rows);
        check_shape(grid);
        check_size(grid, lines);
    }
    // Stray lines are no mazes. One as wide as the largest grid stays, since it may be a row cut off by a damaged one.
    const Grid largest = *std::ranges::max_element(grids, {}, cells_in);
    std::erase_if(grids, [&](const Grid& grid) {
        if (grid.rows.front().line == largest.rows.front().line || usual_width(grid.rows) == usual_width(largest.rows))
            return false;
        return is_code || (grid.rows.size() == 1 && count_marks(grid.rows, conventions::starts) == 0);
    });
    // One line by itself is a maze only if it says so.
    if (largest.rows.size() == 1 &&
        (count_marks(largest.rows, conventions::starts) == 0 || count_marks(largest.rows, conventions::doors) == 0))
        return {};
    for (Grid& grid : std::span(grids).subspan(1)) {
        if (grid.has_size || count_marks(grid.rows, conventions::starts) == 1) continue;
        return {{.problem = {.fault = MazeFault::several_grids, .line = grid.rows.front().line}}};
    }
    return grids;
}

} // namespace

std::vector<Grid> find_grids(Lines lines) {
    std::vector<Grid> best;
    std::size_t most_rows = 0;
    // On a tie the earlier wins, since separators can always be taken for cells, and cells seldom for separators.
    const auto consider = [&](std::vector<Row> rows, Notation notation, bool is_code) {
        const std::size_t count = rows.size();
        if (count <= most_rows) return;
        std::vector<Grid> grids = grids_of(std::move(rows), lines, notation, is_code);
        if (grids.empty()) return;
        best = std::move(grids);
        most_rows = count;
    };
    consider(rows_by_bracket(lines), Notation::separated, true);
    // The lines around an array are code, whatever they look like.
    if (most_rows >= 2) return best;
    for (const char32_t separator : Cell(U"\t,;| "))
        consider(rows_by_separator(lines, separator), Notation::separated, false);
    std::vector<Row> rows = rows_by_character(lines);
    // A title or a count may pass for a row of characters, so these must be clearly more.
    if (most_rows < 2 || 2 * rows.size() > 3 * most_rows ||
        std::ranges::any_of(best, [](const Grid& grid) { return grid.problem.fault != MazeFault::none; })) {
        consider(std::move(rows), Notation::characters, false);
    }
    return best;
}

} // namespace tempter::judge
