#include "judge/maze/labels.hpp"

#include "judge/maze/rows.hpp"
#include "judge/maze/text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace tempter::judge {
namespace {

using Numbers = std::vector<int>;

/// In a matrix of numbers, only its size tells the lines with the ends from the rows, and their larger numbers.
void drop_end_lines(std::vector<Row>& rows, Lines lines) {
    std::vector<Numbers> numbers;
    for (const Row& row : rows) numbers.push_back(numbers_on(lines[row.line - 1]));
    const auto largest_in = [&](std::size_t first, std::size_t count) {
        int largest = 0;
        for (const Numbers& each : std::span(numbers).subspan(first, count)) {
            if (!each.empty()) largest = std::max(largest, std::ranges::max(each));
        }
        return largest;
    };
    const auto lines_with_ends = [&](std::size_t at) -> std::size_t {
        if (at < rows.size() && numbers[at].size() == 4) return 1;
        return at + 1 < rows.size() && numbers[at].size() == 2 && numbers[at + 1].size() == 2 ? 2 : 0;
    };
    std::set<int> dropped;
    for (std::size_t top = 0; top < rows.size(); ++top) {
        const Numbers size = rows[top].line > 1 ? numbers_on(lines[rows[top].line - 2]) : Numbers();
        if (size.empty() || (size.size() > 2 && size.size() != 6) || size[0] < 2 || size[0] > max_side) continue;
        const std::size_t height = size[0];
        const auto is_grid_at = [&](std::size_t first) {
            const auto fits = [&](const Row& row) { return row.width() == size[size.size() == 1 ? 0 : 1]; };
            return first + height <= rows.size() && std::ranges::all_of(std::span(rows).subspan(first, height), fits);
        };
        if (size.size() == 6 && is_grid_at(top)) dropped.insert(rows[top].line - 1);
        for (const auto& [ends, grid] : {std::pair{top, top + lines_with_ends(top)}, {top + height, top}}) {
            const std::size_t count = lines_with_ends(ends);
            if (count == 0 || !is_grid_at(grid) || largest_in(ends, count) <= largest_in(grid, height)) continue;
            dropped.insert({rows[ends].line, rows[ends + count - 1].line});
            if (size.size() == 2) dropped.insert(rows[top].line - 1);
            top += height;
            break;
        }
    }
    std::erase_if(rows, [&](const Row& row) { return dropped.contains(row.line); });
}

/// Whether these are 0, 1, 2 or 1, 2, 3 or A, B, C, and so on. Past 9, only the last digit need be there.
bool counts_up(std::span<const Cell> cells) {
    if (cells.size() < 2 || cells[0].size() != 1 || !Cell(U"01Aa").contains(cells[0][0])) return false;
    const bool is_letters = is_ascii_letter(cells[0][0]);
    for (std::size_t at = 0; at < (is_letters ? std::min<std::size_t>(cells.size(), 26) : cells.size()); ++at) {
        const std::size_t expected = is_letters ? cells[0][0] + at : '0' + (cells[0][0] - '0' + at) % 10;
        if (cells[at].empty() || cells[at].back() != expected) return false;
    }
    return true;
}

void drop_rulers(std::vector<Row>& rows, Lines lines) {
    if (rows.size() < 3) return;
    std::vector<Cell> across = rows.front().cells;
    std::erase_if(across, [](Cell cell) { return trimmed(cell).empty(); });
    const auto counts_down_from = [&](std::size_t first) {
        std::vector<Cell> down;
        for (const Row& row : std::span(rows).subspan(first)) down.push_back(row.width() > 2 ? row.cells[0] : Cell());
        return counts_up(down);
    };
    // Fewer could be cells: 0, 1 and a 2 for an end.
    constexpr std::size_t surely_a_ruler = 4;
    const bool is_heading = is_table_rule(lines[rows.front().line]);
    const bool has_both = counts_up(across) && std::ssize(across) + 1 == rows[1].width() && counts_down_from(1);
    const bool has_top = counts_up(across) && (is_heading || across.size() >= surely_a_ruler || across[0] == U"A");
    if (has_both || has_top || (is_heading && across.empty())) rows.erase(rows.begin());
    if (!has_both && (rows.size() < surely_a_ruler || !counts_down_from(0))) return;
    for (Row& row : rows) row.cells.erase(row.cells.begin());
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
        const bool is_underline =
            std::ranges::all_of(edge->cells, [](Cell cell) { return cell == U"=" || cell == U"-"; });
        if ((is_underline || edge->width() != usual_width(rows)) && std::ranges::none_of(edge->cells, is_shared))
            rows.erase(edge);
    }
}

struct NumberLine {
    int line = 0;
    Numbers numbers;
};

/// The next three lines past `line` in this direction that are not blank. From the first with words on, they are empty.
std::array<NumberLine, 3> number_lines(Lines lines, int line, int step) {
    std::array<NumberLine, 3> found;
    std::size_t count = 0;
    for (line += step; line >= 1 && line <= std::ssize(lines) && count < found.size(); line += step) {
        if (is_filler(lines[line - 1])) continue;
        found[count] = {line, numbers_on(lines[line - 1])};
        if (found[count++].numbers.empty()) break;
    }
    return found;
}

/// Four numbers on the first line, or two on each. Equal pairs end an input, and are no ends.
StatedEnds ends_on(const NumberLine& first, const NumberLine& second, Lines lines) {
    Numbers all = first.numbers;
    if (all.size() == 2) all.insert(all.end(), second.numbers.begin(), second.numbers.end());
    if (all.size() != 4 || (all[0] == all[2] && all[1] == all[3])) return {};
    // The "1)" of a numbered line is no coordinate.
    if (lines[first.line - 1].contains(')') && !lines[first.line - 1].contains('(')) return {};
    const int door_line = first.numbers.size() == 2 ? second.line : first.line;
    return {{Place{all[0], all[1]}, first.line, first.line},
            {Place{all[2], all[3]}, door_line, door_line},
            lines[first.line - 1].contains('[') ? Counting::from_zero : Counting::unknown};
}

} // namespace

void drop_number_lines(std::vector<Row>& rows, Lines lines) {
    drop_end_lines(rows, lines);
    // A size, a count of cases or a terminator can pass for a row of numbers, but not for one of the grid's width.
    std::vector<Row> kept;
    const int width = usual_width(rows);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Cell text = trimmed(lines[rows[at].line - 1]);
        const std::vector<int> numbers = numbers_on(text);
        const bool is_short = !numbers.empty() && numbers.size() <= 3 && (numbers.size() > 1 || text.size() <= 3);
        const auto is_as_wide_as = [&](std::size_t other) {
            return other < rows.size() && rows[other].width() == rows[at].width();
        };
        const bool stands_out = rows[at].width() != width && !(is_as_wide_as(at - 1) || is_as_wide_as(at + 1));
        // "3 2" above three rows of two is as wide as they are, and so is "3 3 4" above rows of three.
        const bool gives_size = at == 0 && numbers.size() >= 2 && numbers.back() > 1 &&
                                numbers[0] + 1 == std::ssize(rows) && numbers[1] == width;
        const bool is_above_letters = at + 1 < rows.size() && numbers.size() > 1 &&
                                      numbers[0] * std::int64_t{numbers[1]} > 1 &&
                                      lines[rows[at + 1].line - 1].find_first_of(U"#X") != Cell::npos;
        // "0 1" between other rows is a ragged row of the maze, and stays so that the error can name it.
        const bool is_ragged_row = at > 0 && at + 1 < rows.size() && numbers.size() > 1 &&
                                   std::ranges::all_of(numbers, [](int each) { return each <= 1; });
        if (is_short && ((stands_out && !is_ragged_row) || gives_size || is_above_letters)) continue;
        kept.push_back(rows[at]);
    }
    rows = std::move(kept);
}

void drop_labels(std::vector<Row>& rows, Lines lines) {
    drop_rulers(rows, lines);
    drop_decoration(rows);
}

void read_header(Grid& grid, Lines lines) {
    const int rows = static_cast<int>(grid.rows.size());
    const int cols = grid.rows.front().width();
    // Judges differ on whether the rows or the columns come first, so either will do.
    const auto fits = [&](const Numbers& size) {
        return size.size() >= 2 && std::minmax(size[0], size[1]) == std::minmax(rows, cols);
    };
    const auto [near, middle, far] = number_lines(lines, grid.first_line, -1);
    NumberLine size = near;
    if (near.numbers.size() == 6) {
        grid.ends = ends_on({near.line, {near.numbers.begin() + 2, near.numbers.end()}}, {}, lines);
    } else if (near.numbers.size() == 4) {
        grid.ends = ends_on(near, {}, lines);
        size = middle;
    } else if (near.numbers.size() == 2 && middle.numbers.size() == 2 && fits(far.numbers)) {
        grid.ends = ends_on(middle, near, lines);
        size = far;
    }
    if (!grid.ends.start.place) {
        const auto below = number_lines(lines, std::max(grid.rows.back().line, grid.rows.back().last_line), 1);
        grid.ends = ends_on(below[0], below[1], lines);
    }
    const auto has_digit = [](const Row& row) {
        return std::ranges::any_of(row.cells, [](Cell cell) { return cell == U"0" || cell == U"1"; });
    };
    grid.has_size = !near.numbers.empty();
    grid.has_time = near.numbers.size() == 3 && std::ranges::none_of(grid.rows, has_digit);
    const bool is_size = size.numbers.size() == 2 || size.numbers.size() == 3 || size.numbers.size() == 6;
    grid.is_size_checked = is_size && fits(size.numbers);
    if (is_size && !fits(size.numbers) && grid.problem.fault == MazeFault::none)
        grid.problem = {.fault = MazeFault::wrong_size, .line = size.line, .found = rows, .expected = cols};
}

} // namespace tempter::judge
