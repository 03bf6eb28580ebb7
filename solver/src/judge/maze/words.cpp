#include "judge/maze/words.hpp"

#include "judge/maze/conventions.hpp"
#include "judge/maze/text.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

/// In characters. A longer stretch before a colon is a sentence, and no label.
constexpr std::size_t longest_label = 40;

/// Where the row may begin: after a mark such as a colon, after the first words, or at once.
std::vector<std::size_t> row_beginnings(Cell line) {
    std::vector<std::size_t> places;
    for (const Cell mark : {U":", U"->", U"→", U"="}) {
        const std::size_t at = line.substr(0, longest_label).find(mark);
        if (at == Cell::npos || !places.empty()) continue;
        places.push_back(at + mark.size());
    }
    std::size_t past_words = 0;
    for (std::size_t at = line.find_first_not_of(spaces); at < longest_label && starts_with_word(line.substr(at));) {
        past_words = std::min(line.size(), line.find_first_of(U" \t,;", at));
        at = line.find_first_not_of(' ', past_words);
    }
    if (past_words > 0) places.push_back(past_words);
    places.push_back(0);
    return places;
}

/// Where the row may end. A "#" before a word may be a wall or begin a comment, so both places are given.
std::vector<std::size_t> row_endings(Cell line) {
    constexpr Cell marks[] = {U"<-", U"<=", U"←", U"//", U"/*", U" --", U" - ", U" ->", U" →", U" ("};
    constexpr std::size_t most_at_words = 2;
    std::vector<std::size_t> places;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const Cell rest = line.substr(at);
        if (std::ranges::any_of(marks, [&](Cell mark) { return rest.starts_with(mark); })) {
            places.push_back(at);
            break;
        }
        if (places.size() == most_at_words || !Cell(U" \t,;").contains(line[at - 1])) continue;
        const bool is_comment = Cell(U"#%").contains(rest.front()) && starts_with_word(trimmed(rest.substr(1, 8)));
        if (is_comment || starts_with_word(rest)) places.push_back(at);
    }
    places.push_back(line.size());
    return places;
}

} // namespace

bool is_word_letter(char32_t character) {
    return is_ascii_letter(character) || (character >= U'一' && character <= U'鿿');
}

bool starts_with_word(Cell text) {
    if (text.size() < 2 || !is_word_letter(text[0]) || !is_word_letter(text[1])) return false;
    return !symbol_of(text.substr(0, text.substr(0, 6).find_first_of(U" \t,;|]})")));
}

bool has_word(Cell text) {
    return std::ranges::adjacent_find(
               text, [](char32_t a, char32_t b) { return is_word_letter(a) && is_word_letter(b); }) != text.end();
}

TextLine in_lower_case(Cell text) {
    TextLine line(text);
    for (char32_t& character : line) character |= is_ascii_letter(character) ? 0x20 : 0;
    return line;
}

std::optional<Role> role_of_word(Cell word) {
    constexpr std::size_t longest_word = 12;
    if (word.size() < 2 || word.size() > longest_word) return std::nullopt;
    const TextLine lower = in_lower_case(word);
    const auto is_among = [&](std::span<const Cell> words) { return std::ranges::count(words, Cell(lower)) > 0; };
    if (lower == U"in" || is_among(conventions::start_words)) return Role::start;
    if (lower == U"out" || is_among(conventions::door_words)) return Role::door;
    if (is_among(conventions::wall_words)) return Role::wall;
    return is_among(conventions::floor_words) ? std::optional(Role::floor) : std::nullopt;
}

std::vector<Cut> cuts_of(Cell line) {
    std::vector<Cut> cuts;
    for (const std::size_t begin : row_beginnings(line)) {
        const Cell rest = line.substr(begin);
        for (const std::size_t end : row_endings(rest)) {
            if (end < line.size()) cuts.push_back({rest.substr(0, end), trimmed(line.substr(0, begin))});
        }
    }
    return cuts;
}

} // namespace tempter::judge
