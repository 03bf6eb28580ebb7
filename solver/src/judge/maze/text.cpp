#include "judge/maze/text.hpp"

#include "judge/line_splitter.hpp"
#include "judge/maze/conventions.hpp"
#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <set>

namespace tempter::judge {
namespace {

bool is_number(Cell text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && text.size() <= 9 && std::ranges::all_of(text, is_digit);
}

/// Text that is saved from a terminal has codes for its colours, such as ESC [32m.
void erase_colour_codes(TextLine& line) {
    if (!line.contains(U'\x1B')) return;
    TextLine plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool opens = Cell(line).substr(at).starts_with(U"\x1B[");
        const std::size_t last = opens ? line.find_first_not_of(U"0123456789;", at + 2) : Cell::npos;
        if (last != Cell::npos && line[last] == 'm')
            at = last;
        else
            plain += line[at];
    }
    line = std::move(plain);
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
    for (TextLine& line : lines) erase_colour_codes(line);
    return lines;
}

Cell trimmed(Cell text) {
    const std::size_t first = text.find_first_not_of(spaces);
    return first == Cell::npos ? Cell() : text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::vector<int> numbers_on(Cell line) {
    std::vector<int> numbers;
    constexpr Cell between = U" \t,;()[]";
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

Cell unquoted(Cell text) {
    const bool is_quoted = text.size() >= 2 && Cell(U"'\"`").contains(text.front()) && text.back() == text.front();
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

bool is_ascii_letter(char32_t character) {
    return character < 128 && is_letter(static_cast<char>(character));
}

bool is_table_rule(Cell line) {
    return (line.contains(U"--") || line.contains(U":-") || line.contains(U"|-|")) && line.contains('|') &&
           line.find_first_not_of(U"-|: ") == Cell::npos;
}

bool is_filler(Cell line) {
    return trimmed(line).empty() || is_table_rule(line);
}

std::optional<Cell> symbol_of(Cell word) {
    word = unquoted(word);
    if (word == U"True" || word == U"true" || word == U"TRUE") return U"1";
    if (word == U"False" || word == U"false" || word == U"FALSE") return U"0";
    const std::size_t point = word.find('.');
    if (point != Cell::npos && is_number(word.substr(0, point))) {
        Cell decimals = word.substr(point + 1);
        if (decimals.ends_with(U"e+00")) decimals.remove_suffix(4);
        if (decimals.find_first_not_of('0') == Cell::npos) word = word.substr(0, point);
    }
    return word.size() <= 1 || (word.size() <= 3 && is_number(word)) ? std::optional(word) : std::nullopt;
}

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
    const bool is_word = letters >= 3 && std::ranges::all_of(trimmed(line), is_ascii_letter) &&
                         2 * std::set(line.begin(), line.end()).size() > letters + 2 &&
                         line.find_first_not_of(U"SDX ") != Cell::npos;
    const Cell inside = trimmed(line);
    const bool is_frame = inside.size() >= 3 && inside.front() == inside.back() && Cell(U"+|").contains(inside.front());
    if (is_frame && unusual.size() <= 3) return true;
    if (letters == 0 || is_word || line.contains(U"```")) return false;
    return (unusual.size() <= 3 && 4 * usual >= 3 * letters) || (unusual.size() <= 2 && 2 * usual >= letters) ||
           (unusual.size() <= 4 && 2 * unusual.size() <= letters - usual && !trimmed(line).contains(' '));
}

std::size_t end_of_string(Cell line, std::size_t at) {
    const std::size_t close = line.find(line[at], at + 1);
    return close == Cell::npos ? at + 1 : close + 1;
}

} // namespace tempter::judge
