#include "judge/maze/remarks.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/text.hpp"
#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

TextLine in_lower_case(TextLine line) {
    for (char32_t& character : line) character |= is_ascii_letter(character) ? 0x20 : 0;
    return line;
}

/// Removes one of the words from the front of the text, with the spaces and quotes before it.
bool take_one_of(std::span<const Cell> words, Cell& text) {
    const Cell rest = text.substr(std::min(text.size(), text.substr(0, 4).find_first_not_of(U" '\"`")));
    const auto word = std::ranges::find_if(words, [&](Cell each) { return rest.starts_with(each); });
    if (word != words.end()) text = rest.substr(word->size());
    return word != words.end();
}

/// What the words after a symbol call it.
std::optional<Role> role_named_by(Cell text) {
    constexpr Cell articles[] = {U"a ", U"an ", U"the "};
    if (!take_one_of(conventions::linking_words, text)) return std::nullopt;
    take_one_of(articles, text);
    if (take_one_of(conventions::wall_words, text)) return Role::wall;
    return take_one_of(conventions::floor_words, text) ? std::optional(Role::floor) : std::nullopt;
}

enum class Axis : std::uint8_t { none, row, column, either, other };

/// What the name that ends this text calls the number after it. Some take x for the row, and some for the column.
Axis axis_named_by(Cell text) {
    const Cell name = text.substr(0, text.find_last_not_of(U" \t\"':=") + 1);
    if (name.empty() || !is_ascii_letter(name.back())) return Axis::none;
    const auto ends_in = [&](Cell word) {
        return name.ends_with(word) && (name == word || !is_ascii_letter(name[name.size() - word.size() - 1]));
    };
    if (name.ends_with(U"row") || ends_in(U"r")) return Axis::row;
    if (name.ends_with(U"col") || name.ends_with(U"column") || ends_in(U"c")) return Axis::column;
    if (ends_in(U"x") || ends_in(U"y")) return Axis::either;
    return is_ascii_letter(trimmed(text).back()) ? Axis::other : Axis::none;
}

struct NamedEnd {
    std::optional<Place> place;
    bool is_unread = false;
};

/// The pair of numbers at the start of `text`, or after a few more words, as in "_pos = (1, 2)" or "{row: 1, col: 2}".
NamedEnd read_end(Cell text) {
    constexpr std::size_t reach = 16;
    constexpr Cell digits = U"0123456789";
    const std::size_t first = text.substr(0, reach + 1).find_first_of(digits);
    if (first == Cell::npos) return {};
    const Axis axis = axis_named_by(text.substr(0, first));
    const Cell rest = text.substr(first, 2 * reach);
    std::vector<int> numbers = numbers_on(rest.substr(0, rest.find_first_not_of(U"0123456789, ")));
    if (axis == Axis::none && numbers.size() == 2) return {Place{numbers[0], numbers[1]}};
    if (axis == Axis::none || axis == Axis::other || numbers.size() != 1) return {};

    const std::size_t second = rest.find_first_of(digits, rest.find_first_not_of(digits));
    const Axis across = axis == Axis::row ? Axis::column : Axis::row;
    if (axis == Axis::either || second == Cell::npos || axis_named_by(rest.substr(0, second)) != across)
        return {.is_unread = true};
    const std::vector<int> more = numbers_on(rest.substr(second, rest.find_first_not_of(digits, second) - second));
    if (more.empty()) return {};
    return {axis == Axis::row ? Place{numbers[0], more[0]} : Place{more[0], numbers[0]}};
}

NamedEnd end_after(Cell line, std::span<const Cell> words) {
    for (const Cell word : words) {
        for (std::size_t at = line.find(word); at != Cell::npos; at = line.find(word, at + 1)) {
            if (at > 0 && is_ascii_letter(line[at - 1])) continue;
            if (const NamedEnd end = read_end(line.substr(at + word.size())); end.place || end.is_unread) return end;
        }
    }
    return {};
}

} // namespace

StatedEnds find_named_ends(Lines lines) {
    StatedEnds ends;
    for (int number = 0; const TextLine& text : lines) {
        ++number;
        const TextLine line = in_lower_case(text);
        const auto look_for = [&](std::optional<Place>& place, std::span<const Cell> words) {
            if (place) return;
            const NamedEnd end = end_after(line, words);
            place = end.place;
            ends.is_unread |= end.is_unread;
            if ((!place && !end.is_unread) || ends.line != 0) return;
            ends.line = number;
            ends.is_code = line.contains('=') && line.contains(',');
        };
        look_for(ends.start, conventions::start_words);
        look_for(ends.door, conventions::door_words);
    }
    return ends;
}

std::vector<Symbol> find_named_roles(Lines lines) {
    std::vector<Symbol> roles;
    for (const TextLine& text : lines) {
        const TextLine line = in_lower_case(text);
        for (std::size_t at = 0; at < line.size(); ++at) {
            const char32_t before = at > 0 ? line[at - 1] : ' ';
            const bool stands_alone = !is_ascii_letter(before) && !is_digit(before) && before != '-';
            if (!stands_alone || Cell(U" '\"`").contains(line[at])) continue;
            const std::optional<Role> role = role_named_by(Cell(line).substr(at + 1));
            if (!role) continue;
            Symbol symbol{.role = *role};
            append_character(symbol.text, text[at]);
            if (roles.size() < most_symbols) roles.push_back(std::move(symbol));
        }
    }
    return roles;
}

} // namespace tempter::judge
