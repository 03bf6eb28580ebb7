#include "judge/maze/stray_rows.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/rows.hpp"
#include "judge/maze/text.hpp"
#include "judge/maze/words.hpp"

#include <algorithm>
#include <set>

namespace tempter::judge {
namespace {

enum class Likeness : std::uint8_t { none, slight, strong };

/// What the rows of a grid look like.
class RowPattern {
public:
    explicit RowPattern(const Grid& grid) : grid_(&grid), width_(grid.rows.front().width()) {
        for (const Row& row : grid.rows) symbols_.insert(row.cells.begin(), row.cells.end());
    }

    [[nodiscard]] Likeness likeness_of(Cell line, Side side) const {
        if (grid_->notation == Notation::thin_walls) return as_drawing(line);
        if (grid_->is_code) return Likeness::none;
        return std::max({as_characters(line), as_words(line), as_table_row(line, side), as_sheet_row(line)});
    }

private:
    [[nodiscard]] bool is_cell(Cell symbol) const {
        return symbols_.contains(symbol) || conventions::is_in(conventions::commonest, symbol);
    }

    static Likeness as_drawing(Cell line) {
        const auto is_stroke = [](char32_t it) { return it == '+' || it == '|' || conventions::is_box_drawing(it); };
        const bool is_arrow = line.find_first_not_of(U" |│") == Cell::npos;
        return !is_arrow && std::ranges::count_if(line, is_stroke) >= 2 ? Likeness::strong : Likeness::none;
    }

    /// It has an unbroken stretch of the grid's characters, at least half as long as a row.
    [[nodiscard]] Likeness as_characters(Cell line) const {
        Cell longest;
        for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end + 1) {
            for (end = begin; end < line.size() && is_cell(line.substr(end, 1));) ++end;
            const Cell stretch = trimmed(line.substr(begin, end - begin));
            if (stretch.size() > longest.size()) longest = stretch;
        }
        const auto is_filled = [](char32_t it) { return it != ' '; };
        if (std::ssize(longest) < std::max(3, (width_ + 1) / 2) || std::ranges::count_if(longest, is_filled) < 2)
            return Likeness::none;
        if (grid_->notation != Notation::characters)
            return std::ssize(longest) == width_ ? Likeness::slight : Likeness::none;
        const bool is_ornament = longest.find_first_not_of(longest.front()) == Cell::npos && has_word(line) &&
                                 (std::ssize(longest) < width_ || (longest.size() == 3 && width_ < 3));
        return is_ornament ? Likeness::slight : Likeness::strong;
    }

    /// Half a row of the grid's symbols follow one another, or make up most of its words.
    [[nodiscard]] Likeness as_words(Cell line) const {
        const bool is_path = std::ranges::count(line, U'[') + std::ranges::count(line, U'(') >= 2;
        if (is_path) return Likeness::none;
        constexpr Cell between = U" \t,;|[]{}\"':";
        int words = 0;
        int cells = 0;
        int in_a_row = 0;
        int most_in_a_row = 0;
        for (std::size_t at = line.find_first_not_of(between); at != Cell::npos; ++words) {
            const Cell word = line.substr(at, line.find_first_of(between, at) - at);
            const bool is_hit = is_cell(symbol_of(word).value_or(word));
            cells += is_hit ? 1 : 0;
            in_a_row = is_hit ? in_a_row + 1 : 0;
            most_in_a_row = std::max(most_in_a_row, in_a_row);
            at = line.find_first_not_of(between, at + word.size());
        }
        const int half = (width_ + 1) / 2;
        const bool is_alike = most_in_a_row >= std::max(std::clamp(width_ - 1, 2, 3), half) ||
                              (cells >= std::max(2, half) && 2 * cells > words);
        return is_alike ? Likeness::strong : Likeness::none;
    }

    /// It has as many cells as a row, and is no heading, which would share no symbol with the grid.
    [[nodiscard]] Likeness as_table_row(Cell line, Side side) const {
        if (grid_->separator == 0) return Likeness::none;
        const std::vector<Cell> cells = split(line, grid_->separator);
        // Between spaces, a sentence such as "0 is floor" has that much too.
        const auto is_shared = [&](Cell cell) {
            return symbols_.contains(cell) && (grid_->separator != ' ' || has_word(cell));
        };
        const bool is_full = std::ssize(cells) == width_ && std::ranges::count(cells, Cell()) == 0;
        const bool may_be_heading = side == Side::above || grid_->separator == ' ';
        return is_full && (!may_be_heading || std::ranges::any_of(cells, is_shared)) ? Likeness::strong
                                                                                     : Likeness::none;
    }

    /// Where empty cells are floor, a row of a spreadsheet may hold nothing but a word.
    [[nodiscard]] Likeness as_sheet_row(Cell line) const {
        const char32_t separator = grid_->separator;
        if (separator == 0 || separator == ' ' || !symbols_.contains(Cell())) return Likeness::none;
        const std::vector<Cell> cells = split(line, separator);
        const auto filled = std::ssize(cells) - std::ranges::count(cells, Cell());
        if (std::ssize(cells) < width_ || filled == 0 || is_table_rule(line)) return Likeness::none;
        const bool shares_symbol =
            std::ranges::any_of(cells, [&](Cell cell) { return !cell.empty() && symbols_.contains(cell); });
        if (shares_symbol) return Likeness::strong;
        if (filled == std::ssize(cells)) return Likeness::none;
        const bool is_inner_word = filled == 1 && cells.front().empty() && !line.contains(' ');
        return is_inner_word ? Likeness::strong : Likeness::slight;
    }

    const Grid* grid_;
    int width_;
    std::set<Cell> symbols_;
};

/// The array's name, if the line is like `maze[1][2] = 1`.
Cell array_changed_by(Cell line) {
    line = trimmed(line);
    const std::size_t open = line.find('[');
    const std::size_t equals = line.find('=');
    if (open == Cell::npos || equals == Cell::npos || equals < open || line.substr(equals).starts_with(U"=="))
        return {};
    const Cell name = line.substr(0, open);
    const bool is_name = name.find_first_of(U" \t(") == Cell::npos;
    return is_name && numbers_on(line.substr(open, equals - open)).size() == 2 ? name : Cell();
}

void add_changes_to_array(std::set<int>& found, const Grid& grid, Lines lines, LineRange around) {
    // The name is on the line of the first row, or on the line before it.
    const int first = grid.rows.front().line;
    for (int line = last_line_of(grid) + 1; line <= around.last; ++line) {
        const Cell name = array_changed_by(lines[line - 1]);
        const auto declares = [&](int at) {
            const Cell text = at >= 1 ? Cell(lines[at - 1]).substr(0, lines[at - 1].find('=')) : Cell();
            const std::size_t place = text.rfind(name);
            return place != Cell::npos && (place == 0 || text[place - 1] == ' ') &&
                   (place + name.size() == text.size() || !is_word_letter(text[place + name.size()]));
        };
        if (!name.empty() && (declares(first) || declares(first - 1))) found.insert(line);
    }
}

bool gives_end(const Grid& grid, int line) {
    const auto is_given_by = [&](const StatedEnd& end) {
        return end.place && LineRange{end.line, end.last_line}.has(line);
    };
    return is_given_by(grid.ends.start) || is_given_by(grid.ends.door);
}

} // namespace

std::vector<int> find_stray_rows(const Grid& grid, Lines lines, LineRange around, bool has_both_ends) {
    std::set<int> found(grid.unread_code.begin(), grid.unread_code.end());
    if (grid.is_code) add_changes_to_array(found, grid, lines, around);

    const RowPattern pattern(grid);
    const bool is_double_spaced = grid.rows.size() > 1 && grid.rows[1].line > grid.rows[0].line + 1;
    for (const int step : {-1, 1}) {
        // Nothing above numbered columns is a row.
        if (grid.is_size_checked || (step < 0 && first_line_of(grid) < grid.rows.front().line)) continue;
        int line = (step < 0 ? first_line_of(grid) : last_line_of(grid)) + step;
        if (around.has(line) && (is_table_rule(lines[line - 1]) || (is_double_spaced && is_filler(lines[line - 1]))))
            line += step;
        if (!around.has(line) || gives_end(grid, line)) continue;
        // An input with sizes has the next size here, or the zeros that end it.
        if (step > 0 && grid.has_size && !numbers_on(lines[line - 1]).empty()) continue;
        const Likeness likeness = pattern.likeness_of(lines[line - 1], step < 0 ? Side::above : Side::below);
        if (likeness == Likeness::strong || (likeness == Likeness::slight && !has_both_ends)) found.insert(line);
    }
    std::erase_if(found, [&](int line) { return line > last_line_of(grid) && gives_end(grid, line); });
    return {found.begin(), found.end()};
}

} // namespace tempter::judge
