#include "judge/maze/rows.hpp"

#include "judge/line_splitter.hpp"
#include "judge/maze/conventions.hpp"
#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <set>

namespace tempter::judge {
namespace {

constexpr Cell spaces = U" \t";

bool is_number(Cell text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && text.size() <= 9 && std::ranges::all_of(text, is_digit);
}

/// One character or a small number. Anything longer is a word, and its line is prose.
bool is_symbol(Cell text) {
    return text.size() <= 1 || (text.size() <= 3 && is_number(text));
}

Cell unquoted(Cell text) {
    const bool is_quoted = text.size() >= 2 && Cell(U"'\"`").contains(text.front()) && text.back() == text.front();
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

/// Nothing if some cell is no symbol.
std::optional<std::vector<Cell>> split(Cell text, char32_t separator) {
    std::vector<Cell> cells;
    if (separator == ' ') text = trimmed(text);
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end =
            std::min(text.size(), separator == ' ' ? text.find_first_of(spaces, begin) : text.find(separator, begin));
        const Cell cell = unquoted(trimmed(text.substr(begin, end - begin)));
        if (!is_symbol(cell)) return std::nullopt;
        if (separator != ' ' || !cell.empty()) cells.push_back(cell);
        begin = end + 1;
    }
    return cells;
}

std::vector<Cell> characters_of(Cell text) {
    std::vector<Cell> cells;
    // One more than a board can have is enough to refuse it.
    for (std::size_t at = 0; at < std::min<std::size_t>(text.size(), 2 * max_side); ++at)
        cells.push_back(text.substr(at, 1));
    return cells;
}

/// A row repeats a few symbols, mostly usual ones. Words do neither.
bool looks_like_row(Cell line) {
    std::set<char32_t> unusual;
    std::size_t letters = 0;
    std::size_t usual = 0;
    for (const char32_t character : line) {
        if (character == ' ') continue;
        ++letters;
        if (conventions::is_known(character) || character == '0' || character == '1')
            ++usual;
        else
            unusual.insert(character);
    }
    const bool is_word =
        letters >= 3 &&
        std::ranges::all_of(trimmed(line),
                            [](char32_t each) { return each < 128 && is_letter(static_cast<char>(each)); }) &&
        2 * std::set(line.begin(), line.end()).size() > letters + 2 && line.find_first_not_of(U"SDX ") != Cell::npos;
    if (letters == 0 || is_word || line.contains(U"```")) return false;
    return (unusual.size() <= 3 && 4 * usual >= 3 * letters) || (unusual.size() <= 2 && 2 * usual >= letters) ||
           (unusual.size() <= 4 && 2 * unusual.size() <= letters - usual && !trimmed(line).contains(' '));
}

/// Drops the column that a separator at the start or the end of every line makes, unless empty cells are floor.
void drop_empty_margins(std::vector<Row>& rows, char32_t separator) {
    const auto has_inner_empty = [](const Row& row) {
        const auto is_empty = [](Cell cell) { return cell.empty(); };
        return !std::ranges::all_of(row.cells, is_empty) &&
               std::any_of(row.cells.begin() + 1, row.cells.end() - 1, is_empty);
    };
    std::set<Cell> symbols;
    for (const Row& row : rows) symbols.insert(row.cells.begin(), row.cells.end());
    const bool has_other_floor = symbols.contains(U"0") || symbols.contains(U".");
    const bool empty_is_floor = !has_other_floor || std::ranges::any_of(rows, has_inner_empty);
    if (empty_is_floor && separator != '|') return;
    for (Row& row : rows) {
        if (row.cells.back().empty()) row.cells.pop_back();
        if (row.cells.front().empty()) row.cells.erase(row.cells.begin());
        while (!empty_is_floor && !row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    }
    std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
}

/// The index just past the string that begins at `at`, or just past its quote if it is not closed on this line.
std::size_t end_of_string(Cell line, std::size_t at) {
    const std::size_t close = line.find(line[at], at + 1);
    return close == Cell::npos ? at + 1 : close + 1;
}

} // namespace

std::vector<TextLine> lines_of(std::string_view bytes) {
    std::vector<TextLine> lines(1);
    LineSplitter().split(bytes, true, [&](std::string_view part, bool ends_line) {
        const std::string converted = is_utf8(part) ? std::string(part) : from_legacy_encoding(part);
        for (std::string_view rest = converted; !rest.empty();) {
            const char32_t character = take_character(rest);
            // A tab parts a spreadsheet's cells, empty ones too, so it stays.
            const char32_t plain = character == '\t' ? character : plain_form(character);
            if (plain != 0) lines.back() += plain;
        }
        if (ends_line) lines.emplace_back();
    });
    return lines;
}

Cell trimmed(Cell text) {
    const std::size_t first = text.find_first_not_of(spaces);
    return first == Cell::npos ? Cell() : text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::vector<int> numbers_on(Cell line) {
    std::vector<int> numbers;
    constexpr Cell between = U" \t,;";
    for (std::size_t begin = line.find_first_not_of(between); begin != Cell::npos;) {
        const Cell word = line.substr(begin, line.find_first_of(between, begin) - begin);
        if (!is_number(word) || word.front() == '-') return {};
        int number = 0;
        for (const char32_t digit : word) number = 10 * number + static_cast<int>(digit - '0');
        numbers.push_back(number);
        begin = line.find_first_not_of(between, begin + word.size());
    }
    return numbers;
}

bool is_filler(Cell line) {
    return trimmed(line).empty() ||
           (line.contains(U"--") && line.contains('|') && line.find_first_not_of(U"-|: ") == Cell::npos);
}

std::vector<Row> rows_by_separator(std::span<const TextLine> lines, char32_t separator) {
    std::vector<Row> rows;
    for (int line = 1; const Cell text : lines) {
        std::optional<std::vector<Cell>> cells = text.contains(separator) ? split(text, separator) : std::nullopt;
        if (cells && cells->size() >= 2) rows.push_back({line, std::move(*cells)});
        ++line;
    }
    drop_empty_margins(rows, separator);
    return rows;
}

std::vector<Row> rows_by_character(std::span<const TextLine> lines) {
    std::vector<std::pair<int, Cell>> found;
    std::size_t indent = Cell::npos;
    for (int line = 1; const Cell text : lines) {
        if (numbers_on(text).size() < 2 && looks_like_row(text)) {
            found.emplace_back(line, text.substr(0, text.find_last_not_of(spaces) + 1));
            if (text.size() > 3 || numbers_on(text).empty()) indent = std::min(indent, text.find_first_not_of(spaces));
        }
        ++line;
    }
    // Where spaces are not floor, each row's own indentation can go.
    const bool has_spaces =
        std::ranges::any_of(found, [](const auto& each) { return trimmed(each.second).contains(' '); });
    std::vector<Row> rows;
    for (const auto& [line, text] : found) {
        const std::size_t own_indent = text.find_first_not_of(spaces);
        rows.push_back({line, characters_of(text.substr(has_spaces ? std::min(indent, own_indent) : own_indent))});
    }
    return rows;
}

std::vector<Row> rows_by_bracket(std::span<const TextLine> lines) {
    std::vector<Row> lists;
    std::vector<Row> strings;
    for (int line = 1; const Cell text : lines) {
        std::size_t opened = Cell::npos;
        for (std::size_t at = 0; at < text.size() && !text.substr(at).starts_with(U"//");) {
            const char32_t character = text[at];
            if (character == '"' || character == '\'') {
                const Cell string = text.substr(at, end_of_string(text, at) - at);
                Cell inside = unquoted(string);
                if (inside.ends_with(U"\\n")) inside.remove_suffix(2);
                if (string.size() > 3 && looks_like_row(inside)) strings.push_back({line, characters_of(inside)});
                at += string.size();
                continue;
            }
            if (Cell(U"[{(").contains(character)) opened = at + 1;
            if (Cell(U"]})").contains(character) && opened != Cell::npos) {
                Cell inside = trimmed(text.substr(opened, at - opened));
                if (inside.ends_with(',')) inside.remove_suffix(1);
                std::optional<std::vector<Cell>> cells = split(inside, inside.contains(',') ? ',' : ' ');
                // A call such as f(0, 0) is no row, but a tuple in a list is.
                const bool is_call = character == ')' && opened >= 2 && text[opened - 2] < 128 &&
                                     is_letter(static_cast<char>(text[opened - 2]));
                if (cells && cells->size() >= 2 && !is_call) lists.push_back({line, std::move(*cells)});
                opened = Cell::npos;
            }
            ++at;
        }
        ++line;
    }
    return lists.size() >= strings.size() ? lists : strings;
}

} // namespace tempter::judge
