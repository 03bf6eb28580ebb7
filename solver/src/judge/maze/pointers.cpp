#include "judge/maze/pointers.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/text.hpp"
#include "judge/maze/words.hpp"

#include <algorithm>
#include <set>

namespace tempter::judge {
namespace {

/// Lines of arrows that may lie between a pointer and the grid.
constexpr int longest_arrow = 2;

/// A maze has two ends. The limit keeps a line that repeats one word from taking quadratic time.
constexpr std::size_t most_on_a_line = 8;

struct Mention {
    Role role;
    std::size_t at; ///< In its line.
};

struct Mentions {
    std::vector<Mention> ends;
    bool has_other_words = false;
};

std::optional<Role> role_of_long_word(Cell word) {
    const TextLine lower = in_lower_case(word);
    if (is_end(role_of_word(word)) && lower != U"in" && lower != U"out") return role_of_word(word);
    // Chinese has no spaces between its words.
    const auto holds = [&](Cell each) { return !is_ascii_letter(each.front()) && word.contains(each); };
    if (std::ranges::any_of(conventions::start_words, holds)) return Role::start;
    return std::ranges::any_of(conventions::door_words, holds) ? std::optional(Role::door) : std::nullopt;
}

/// These name an end only on a line with no other words.
std::optional<Role> role_of_short_word(Cell word) {
    const TextLine lower = in_lower_case(word);
    if (conventions::is_in(conventions::starts, word) || word == U"A" || lower == U"in") return Role::start;
    if (conventions::is_in(conventions::doors, word) || word == U"B" || word == U"F" || lower == U"out")
        return Role::door;
    return std::nullopt;
}

/// `symbols` are the grid's own, which are cells wherever they stand.
Mentions mentions_on(Cell line, const std::set<Cell>& symbols) {
    std::vector<Mention> short_ones;
    Mentions found;
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t end = std::find_if_not(line.begin() + at, line.end(), is_word_letter) - line.begin();
        const Cell word = line.substr(at, end - at);
        const auto is_cell = [&](const char32_t& letter) { return symbols.contains(Cell(&letter, 1)); };
        const bool is_skipped =
            word == U"v" || word == U"V" || symbols.contains(word) || std::ranges::all_of(word, is_cell);
        if (const std::optional<Role> role = is_skipped ? std::nullopt : role_of_long_word(word))
            found.ends.push_back({*role, at});
        else if (const std::optional<Role> short_role = is_skipped ? std::nullopt : role_of_short_word(word))
            short_ones.push_back({*short_role, at});
        else
            found.has_other_words |= !is_skipped;
        at = std::max(end, at + 1);
    }
    if (!found.has_other_words) std::ranges::copy(short_ones, std::back_inserter(found.ends));
    std::ranges::sort(found.ends, {}, &Mention::at);
    if (found.ends.size() > most_on_a_line) found.ends.erase(found.ends.begin() + most_on_a_line, found.ends.end());
    return found;
}

void add_on_rows(std::vector<Pointer>& pointers, const Grid& grid, Lines lines, const std::set<Cell>& symbols) {
    for (int index = 0; index < std::ssize(grid.rows); ++index) {
        const int line = grid.rows[index].line;
        const bool is_later_on_line = index > 0 && grid.rows[index - 1].line == line;
        // In a drawing with underscores, a line holds a row of rooms and the walls below them.
        const bool shares_line = index + 1 < std::ssize(grid.rows) && grid.rows[index + 1].line == line;
        if (is_later_on_line || (shares_line && grid.notation != Notation::thin_walls)) continue;
        const Cell text = lines[line - 1];
        for (const auto& [role, at] : mentions_on(text, symbols).ends) {
            const bool is_first = text.substr(0, at).find_first_not_of(U" \t(") == Cell::npos;
            pointers.push_back({role, is_first ? Side::left : Side::right, index, line});
        }
    }
}

void add_outside(std::vector<Pointer>& pointers, const Grid& grid, Lines lines, LineRange around, Side side,
                 const std::set<Cell>& symbols) {
    const int step = side == Side::above ? -1 : 1;
    const int edge = side == Side::above ? first_line_of(grid) : last_line_of(grid);
    for (int away = 1; away <= longest_arrow + 1 && around.has(edge + step * away); ++away) {
        const int line = edge + step * away;
        const Cell text = lines[line - 1];
        const Mentions mentions = mentions_on(text, symbols);
        const bool is_key = text.find_first_of(U"=0123456789") != Cell::npos;
        if (trimmed(text).empty() || mentions.has_other_words || is_key) return;
        const int row = side == Side::above ? 0 : static_cast<int>(grid.rows.size()) - 1;
        for (const Mention& mention : mentions.ends) pointers.push_back({mention.role, side, row, line});
        if (!mentions.ends.empty()) return;
    }
}

/// A floor cell of the border with a wall on each side of it.
bool is_gap(const Board& board, int row, int col) {
    const bool is_level = row == 0 || row == board.rows - 1;
    const bool is_upright = col == 0 || col == board.cols - 1;
    const int cell = row * board.cols + col;
    const int along = is_level ? 1 : board.cols;
    return is_level != is_upright && board.is_floor(cell) && !board.is_floor(cell - along) &&
           !board.is_floor(cell + along);
}

} // namespace

std::vector<Pointer> find_pointers(const Grid& grid, Lines lines, LineRange around) {
    std::set<Cell> symbols;
    for (const Row& row : grid.rows) symbols.insert(row.cells.begin(), row.cells.end());
    std::vector<Pointer> pointers;
    if (!grid.is_code) add_outside(pointers, grid, lines, around, Side::above, symbols);
    add_on_rows(pointers, grid, lines, symbols);
    if (!grid.is_code) add_outside(pointers, grid, lines, around, Side::below, symbols);
    return pointers;
}

std::optional<int> cell_meant_by(const Pointer& pointer, std::span<const Pointer> all, const Board& board) {
    const int first = pointer.row * board.cols;
    std::vector<int> floor;
    std::vector<int> gaps;
    for (int col = 0; col < board.cols; ++col) {
        if (board.is_floor(first + col)) floor.push_back(first + col);
        if (is_gap(board, pointer.row, col)) gaps.push_back(first + col);
    }
    const int usual_corner = pointer.role == Role::start ? 0 : board.size() - 1;
    const bool has_usual_corner = std::ranges::count(floor, usual_corner) > 0;

    if (pointer.side == Side::above || pointer.side == Side::below) {
        if (floor.empty()) return std::nullopt;
        // As many pointers as openings go with them in order.
        const auto before =
            std::ranges::count(all.begin(), all.begin() + (&pointer - all.data()), pointer.side, &Pointer::side);
        if (std::ranges::count(all, pointer.side, &Pointer::side) == std::ssize(floor)) return floor[before];
        return has_usual_corner ? usual_corner : no_cell;
    }
    // A remark at the end of a row may be about its last cell, or about the row as a whole.
    if (has_usual_corner) return usual_corner;
    const int nearest = pointer.side == Side::left ? first : first + board.cols - 1;
    const bool is_on_usual_side = (pointer.side == Side::left) == (pointer.role == Role::start);
    if (std::ranges::count(gaps, nearest) > 0 || (is_on_usual_side && board.is_floor(nearest))) return nearest;
    if (floor.size() == 1) return floor.front();
    return gaps.size() == 1 ? gaps.front() : no_cell;
}

} // namespace tempter::judge
