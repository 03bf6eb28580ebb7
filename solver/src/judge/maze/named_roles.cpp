#include "judge/maze/named_roles.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/text.hpp"
#include "judge/maze/words.hpp"
#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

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

} // namespace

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
