#include "judge/maze/named_ends.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/statements.hpp"
#include "judge/maze/text.hpp"
#include "judge/maze/words.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <array>

namespace tempter::judge {
namespace {

constexpr Cell digits = U"0123456789";

/// In characters: how far after the name of an end its numbers may begin. More would read unrelated numbers in prose.
constexpr std::size_t reach = 16;
/// The same for numbers in brackets, which are more surely a place.
constexpr std::size_t reach_to_bracket = 40;

/// How far a mention of an end is trusted. The first that the text has is taken.
enum class Trust : std::uint8_t { code, remark, hint, unreadable };

/// One or both numbers of a place.
struct Coordinates {
    std::array<std::optional<int>, 2> numbers;
    bool is_x_and_y = false;
};

/// What follows the name of an end: nothing of a place, a place that cannot be read, or its numbers.
struct Value {
    std::optional<Coordinates> coordinates;
    bool is_unreadable = false;
};

/// Collects the mentions of one end that have the same trust.
struct Findings {
    Coordinates coordinates;
    LineRange lines;
    bool is_assignment = false;
    bool disagree = false;

    void add(const Coordinates& more, const Statement& statement) {
        bool is_new = false;
        for (const std::size_t axis : {0, 1}) {
            std::optional<int>& known = coordinates.numbers[axis];
            disagree |= known && more.numbers[axis] && known != more.numbers[axis];
            is_new |= !known && more.numbers[axis];
            if (!known) known = more.numbers[axis];
        }
        if (lines.first == 0) lines = statement.lines;
        if (!is_new) return;
        lines.last = std::max(lines.last, statement.lines.last);
        coordinates.is_x_and_y |= more.is_x_and_y;
        is_assignment |=
            statement.text.contains('=') && (statement.text.contains(',') || !more.numbers[0] || !more.numbers[1]);
    }
};

using FindingsByTrust = std::array<Findings, 4>;

Findings& with(FindingsByTrust& findings, Trust trust) {
    return findings[static_cast<std::size_t>(trust)];
}

enum class Axis : std::uint8_t { none, row, column, x, y, other };

/// What the name that ends this text calls the number after it.
Axis axis_named_by(Cell text) {
    const Cell name = text.substr(0, text.find_last_not_of(U" \t\"':=") + 1);
    if (name.empty() || !is_ascii_letter(name.back())) return Axis::none;
    const auto ends_in = [&](Cell word) {
        return name.ends_with(word) && (name == word || !is_ascii_letter(name[name.size() - word.size() - 1]));
    };
    if (name.ends_with(U"row") || ends_in(U"r") || ends_in(U"i")) return Axis::row;
    if (name.ends_with(U"col") || name.ends_with(U"column") || ends_in(U"c") || ends_in(U"j")) return Axis::column;
    if (ends_in(U"x") || ends_in(U"y")) return name.back() == 'x' ? Axis::x : Axis::y;
    return is_ascii_letter(trimmed(text).back()) ? Axis::other : Axis::none;
}

/// Removes a whole number from the front of the text. Nothing if it is only the start of a sum, or has a fraction.
std::optional<int> take_number(Cell& text) {
    const Cell number = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(number.size());
    const Cell next = trimmed(text.substr(0, 4));
    const bool goes_on =
        !next.empty() && !next.starts_with(U"->") && !next.starts_with(U"*/") &&
        (Cell(U"+-*/").contains(next.front()) || (next.size() > 1 && next[0] == '.' && is_digit(next[1])));
    const std::vector<int> numbers = numbers_on(number);
    return goes_on || numbers.empty() ? std::nullopt : std::optional(numbers.front());
}

/// As in "row: 1, col: 2" or "_x = 1". `text` begins with the number of the `first` axis.
Value read_by_axis(Axis first, Cell text) {
    Coordinates found{.is_x_and_y = first == Axis::x || first == Axis::y};
    const std::size_t index = first == Axis::row || first == Axis::x ? 0 : 1;
    found.numbers[index] = take_number(text);
    if (!found.numbers[index]) return {.is_unreadable = true};
    // A longer name, such as "end_col", is about an end of its own.
    const std::size_t next = text.substr(0, reach).find_first_of(digits);
    const Cell name = text.substr(0, next == Cell::npos ? 0 : next);
    const Axis other = found.is_x_and_y ? (index == 0 ? Axis::y : Axis::x) : (index == 0 ? Axis::column : Axis::row);
    const bool is_bare = !name.contains('_') && !name.contains(U"end") && !name.contains(U"start");
    text.remove_prefix(name.size());
    if (is_bare && axis_named_by(name) == other) found.numbers[1 - index] = take_number(text);
    return {found};
}

/// As in "1, 2)" or "1][2]".
std::optional<Coordinates> read_pair(Cell text) {
    const std::optional<int> first = take_number(text);
    if (text.starts_with(U"][")) text.remove_prefix(2);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(U", \t")));
    const std::optional<int> second = take_number(text);
    const std::size_t next = text.find_first_not_of(U", \t");
    const bool has_third = next != Cell::npos && is_digit(text[next]);
    return first && second && !has_third ? std::optional(Coordinates{{first, second}}) : std::nullopt;
}

/// Whether the text gives a value to the name before it, and that value looks like a place: "= (n - 1, 0)", or ": A1".
bool assigns_place(Cell text) {
    const std::size_t sign = text.find_first_not_of(U"abcdefghijklmnopqrstuvwxyz_\"' ");
    if (sign == Cell::npos || !Cell(U"=:").contains(text[sign]) || trimmed(text.substr(0, sign)).contains(' '))
        return false;
    Cell value = trimmed(text.substr(sign + 1));
    if (value.starts_with('"') || value.starts_with('\'')) value.remove_prefix(1);
    if (value.empty()) return false;
    const bool is_sheet_cell = value.size() >= 2 && is_ascii_letter(value[0]) && is_digit(value[1]);
    return is_digit(value[0]) || is_sheet_cell || (Cell(U"([{").contains(value[0]) && value.contains(','));
}

/// Whether the words after the name of an end put it somewhere other than its usual corner.
bool describes_place(Cell text, Role role) {
    constexpr Cell first_sides[] = {U"top", U"upper", U"left", U"左", U"上"};
    constexpr Cell last_sides[] = {U"bottom", U"lower", U"right", U"右", U"下角"};
    // The next clause may be about the other end.
    for (const Cell stop : {U",", U".", U";", U" and ", U" to ", U"到"}) text = text.substr(0, text.find(stop));
    const auto is_said = [&](Cell word) {
        const std::size_t at = text.find(word);
        return at != Cell::npos && (at == 0 || !is_ascii_letter(word.front()) || !is_ascii_letter(text[at - 1]));
    };
    return std::ranges::any_of(role == Role::start ? last_sides : first_sides, is_said) ||
           std::ranges::any_of(std::array{Cell(U"middle"), Cell(U"centre"), Cell(U"center")}, is_said);
}

/// The numbers at the start of `text`, or after a few more words, as in "_pos = (1, 2)" or "{row: 1, col: 2}".
Value read_value(Cell text) {
    const std::size_t first = text.find_first_of(digits);
    if (first == Cell::npos) return {};
    const Cell before = text.substr(0, first);
    const Cell sign = trimmed(before).substr(std::max<std::size_t>(trimmed(before).size(), 1) - 1);
    const bool is_bracketed = conventions::is_in(U"([{", sign);
    // A comma or a closing bracket ends what is said of this name. "[]" is a part of a type.
    const std::size_t close = before.find(']');
    const bool is_cut_off =
        before.substr(std::min<std::size_t>(1, before.size())).find_first_of(U",);") != Cell::npos ||
        (close != Cell::npos && !before.contains(U"[]"));
    if (is_cut_off || first > (is_bracketed ? reach_to_bracket : reach)) return {};
    if (conventions::is_in(U"+-*/", sign) && trimmed(before).size() > 1) return {};
    const Axis axis = axis_named_by(before);
    if (axis == Axis::other) return {};
    if (axis != Axis::none) return read_by_axis(axis, text.substr(first));
    return {read_pair(text.substr(first))};
}

/// Calls `use` with the text after each of the words, where it begins a word of the text.
void for_each_mention(Cell text, std::span<const Cell> words, const auto& use) {
    for (const Cell word : words) {
        for (std::size_t at = text.find(word); at != Cell::npos; at = text.find(word, at + 1)) {
            const bool is_inside_word = at > 0 && is_ascii_letter(text[at - 1]) && is_ascii_letter(word.front());
            if (!is_inside_word) use(text.substr(at + word.size(), 2 * reach_to_bracket), at);
        }
    }
}

void read_mentions(const Statement& statement, Role role, Trust trust, FindingsByTrust& findings) {
    const bool is_start = role == Role::start;
    const auto words = is_start ? std::span<const Cell>(conventions::start_words) : conventions::door_words;
    for_each_mention(statement.text, words, [&](Cell after, std::size_t at) {
        // A comma after the name parts the cells of a spreadsheet only if the name is the first of them.
        if (at > 0 && after.starts_with(',')) return;
        const Value value = read_value(after);
        const bool is_vague = !statement.is_on_row && (assigns_place(after) || describes_place(after, role));
        if (value.coordinates)
            with(findings, trust).add(*value.coordinates, statement);
        else if (value.is_unreadable || is_vague)
            with(findings, Trust::unreadable).add({}, statement);
    });
}

/// As in "a path from (1, 1) to (3, 2)". Code for the moves is written like this too, so only the first is taken.
void read_from_and_to(const Statement& statement, std::array<FindingsByTrust, 2>& findings) {
    const Cell text = statement.text;
    for (const auto& [from, to] : {std::pair<Cell, Cell>{U"from", U"to"}, {U"从", U"到"}}) {
        const std::size_t first = text.find(from);
        const std::size_t second = first == Cell::npos ? first : text.find(to, first);
        if (second == Cell::npos || with(findings[0], Trust::remark).lines.first != 0) continue;
        const std::array values{read_value(text.substr(first + from.size(), 2 * reach)),
                                read_value(text.substr(second + to.size(), 2 * reach))};
        if (!values[0].coordinates || !values[1].coordinates) continue;
        for (const std::size_t end : {0, 1})
            with(findings[end], Trust::remark).add(*values[end].coordinates, statement);
    }
}

/// As in "solve(maze, (0, 1), (0, 2))". Four numbers after a name may be the ends, or anything else.
void read_call(const Statement& statement, std::array<FindingsByTrust, 2>& findings) {
    const Cell text = statement.text;
    const std::size_t comma = text.find(',');
    const std::size_t open = comma == Cell::npos ? comma : text.rfind('(', comma);
    if (statement.is_on_row || open == Cell::npos || open == 0 || !is_ascii_letter(text[open - 1]) ||
        !is_ascii_letter(text[open + 1]))
        return;
    TextLine rest(text.substr(comma));
    std::erase_if(rest, [](char32_t it) { return it == '{' || it == '}'; });
    const std::vector<int> numbers = numbers_on(rest);
    if (numbers.size() != 4) return;
    for (const std::size_t end : {0, 1})
        with(findings[end], Trust::hint).add({{numbers[2 * end], numbers[2 * end + 1]}}, statement);
}

/// The place in a statement such as "mouse = (0, 1)", whatever it is called, unless its name shows it to be no place.
std::optional<Coordinates> pair_assigned_by(const Statement& statement) {
    constexpr Cell other_things[] = {U"dir",  U"move",  U"size",  U"shape", U"up",   U"down",
                                     U"left", U"right", U"north", U"south", U"east", U"west"};
    const Cell text = statement.text;
    const std::size_t equals = text.find('=');
    if (statement.is_comment || statement.is_on_row || equals == Cell::npos) return std::nullopt;
    const auto is_in_name = [&](Cell word) { return text.substr(0, equals).contains(word); };
    const Cell value = trimmed(text.substr(equals + 1));
    const bool is_one_bracket = !value.empty() && Cell(U"([{").contains(value.front()) &&
                                numbers_on(value.substr(1, value.find('}') - 1)).size() == 2;
    return is_one_bracket && std::ranges::none_of(other_things, is_in_name) ? read_value(value).coordinates
                                                                            : std::nullopt;
}

/// Two places with names that mean nothing here are likely the two ends.
void read_other_pairs(std::span<const Statement> statements, std::array<FindingsByTrust, 2>& findings) {
    std::vector<std::pair<Coordinates, const Statement*>> pairs;
    for (const Statement& statement : statements) {
        if (const std::optional<Coordinates> pair = pair_assigned_by(statement)) pairs.emplace_back(*pair, &statement);
    }
    if (pairs.size() < 2) return;
    for (const std::size_t end : {0, 1}) with(findings[end], Trust::hint).add(pairs[end].first, *pairs[end].second);
}

bool is_commented(Cell line) {
    line = trimmed(line);
    return line.starts_with(U"//") || line.starts_with(U"# ") || line.starts_with(U"% ") || line.starts_with(U"* ");
}

/// Most languages count from 0. MATLAB counts from 1, and so do Lua and R, whose arrays are harder to be sure of.
Counting counting_of_code(const Grid& grid, std::span<const Statement> statements) {
    if (grid.is_matlab) return Counting::from_one;
    const bool may_count_from_one = std::ranges::any_of(statements, [](const Statement& statement) {
        return !statement.is_comment &&
               (trimmed(statement.text).starts_with(U"local ") || statement.text.contains(U"= c("));
    });
    return may_count_from_one ? Counting::unknown : Counting::from_zero;
}

} // namespace

StatedEnds find_named_ends(const Grid& grid, Lines lines, LineRange around) {
    const std::vector<Statement> statements = statements_of(grid, lines, around);
    const bool is_grid_commented = is_commented(lines[grid.rows.front().line - 1]);
    std::array<FindingsByTrust, 2> findings;
    for (const Statement& statement : statements) {
        const bool is_commented_out = statement.text.contains('=') && !is_grid_commented;
        const Trust trust = !statement.is_comment ? Trust::code : is_commented_out ? Trust::hint : Trust::remark;
        read_mentions(statement, Role::start, trust, findings[0]);
        read_mentions(statement, Role::door, trust, findings[1]);
        read_from_and_to(statement, findings);
        if (!statement.is_comment) read_call(statement, findings);
    }
    read_other_pairs(statements, findings);

    StatedEnds ends;
    bool is_code = false;
    for (const std::size_t at : {0, 1}) {
        const auto found =
            std::ranges::find_if(findings[at], [](const Findings& each) { return each.lines.first != 0; });
        if (found == findings[at].end()) continue;
        const auto [row, col] = found->coordinates.numbers;
        StatedEnd& end = at == 0 ? ends.start : ends.door;
        if (row && col && !found->disagree) end.place = Place{*row, *col};
        end.line = found->lines.first;
        end.last_line = found->lines.last;
        end.is_x_and_y = found->coordinates.is_x_and_y;
        end.is_hint = &*found == &with(findings[at], Trust::hint);
        is_code |= found->is_assignment;
    }
    ends.counting = find_stated_counting(lines, around);
    if (ends.counting == Counting::unknown && is_code) ends.counting = counting_of_code(grid, statements);
    return ends;
}

Counting find_stated_counting(Lines lines, LineRange around) {
    const auto says = [&](char32_t digit) {
        const TextLine base(1, digit);
        const TextLine word = digit == '0' ? U"zero" : U"one";
        const TextLine phrases[] = {base + U"-based",      base + U"-index",        word + U"-based",
                                    word + U"-index",      U"counted from " + base, U"counting from " + base,
                                    U"count from " + base, U"从" + base + U"开始",  U"从 " + base + U" 开始"};
        return std::ranges::any_of(
            lines.subspan(around.first - 1, std::max(0, around.last + 1 - around.first)), [&](Cell line) {
                if (std::ranges::none_of(line, is_word_letter)) return false;
                const TextLine lower = in_lower_case(line);
                return std::ranges::any_of(phrases, [&](Cell phrase) { return lower.contains(phrase); });
            });
    };
    const bool says_zero = says('0');
    if (says_zero == says('1')) return Counting::unknown;
    return says_zero ? Counting::from_zero : Counting::from_one;
}

} // namespace tempter::judge
