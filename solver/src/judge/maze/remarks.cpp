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

/// The pair of numbers soon after one of the words. A few more words may come between, as in "start_pos = (1, 2)".
std::optional<Place> place_after(Cell line, std::span<const Cell> words) {
    constexpr std::size_t reach = 16;
    constexpr Cell digits = U"0123456789";
    for (const Cell word : words) {
        for (std::size_t at = line.find(word); at != Cell::npos; at = line.find(word, at + 1)) {
            if (at > 0 && is_ascii_letter(line[at - 1])) continue;
            Cell rest = line.substr(at + word.size(), 2 * reach);
            const std::size_t first = rest.find_first_of(digits);
            if (first > reach) continue;
            const Cell between = trimmed(rest.substr(0, first));
            if (!between.empty() && is_ascii_letter(between.back())) continue;
            rest.remove_prefix(first);
            const std::vector<int> numbers = numbers_on(rest.substr(0, rest.find_first_not_of(U"0123456789, ")));
            if (numbers.size() == 2) return Place{numbers[0], numbers[1]};
        }
    }
    return std::nullopt;
}

} // namespace

StatedEnds find_named_ends(Lines lines) {
    StatedEnds ends;
    for (int number = 0; const TextLine& text : lines) {
        ++number;
        const TextLine line = in_lower_case(text);
        const auto look_for = [&](std::optional<Place>& end, std::span<const Cell> words) {
            if (end) return;
            end = place_after(line, words);
            if (!end || ends.line != 0) return;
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
