#include "judge/scan.hpp"

#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

bool digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && is_digit(text[at]);
}

bool number_at(std::string_view text, std::size_t at) {
    if (at >= text.size()) return false;
    // The dashes of "2010-05-03" and of the comment "--3 4 5" are not signs.
    const bool sign = (text[at] == '-' || text[at] == '+') && (at == 0 || symbol_of(text[at - 1]) != Symbol::other);
    return digit_at(text, sign ? at + 1 : at);
}

/// Adds the number at `at` to `numbers`, and moves their end past it.
void read_number(std::string_view text, std::size_t at, Numbers& numbers) {
    const bool negative = text[at] == '-';
    if (!is_digit(text[at])) ++at;
    std::int64_t value = 0;
    for (; digit_at(text, at); ++at) {
        value = std::min<std::int64_t>(value * 10 + (text[at] - '0'), std::numeric_limits<int>::max());
    }
    if (digit_at(text, at + 1) && text[at] == '.') {
        numbers.whole = false;
        for (++at; digit_at(text, at);) ++at;
    }
    numbers.add(static_cast<int>(negative ? -value : value));
    numbers.end = at;
}

Numbers read_run(std::string_view text, std::size_t at, int most) {
    Numbers numbers{.begin = at};
    while (true) {
        read_number(text, at, numbers);
        bool only_blanks = true;
        for (at = numbers.end; at < text.size() && (text[at] == ' ' || text[at] == ',' || text[at] == '|'); ++at) {
            only_blanks &= text[at] == ' ';
        }
        if (numbers.count == most || !number_at(text, at)) return numbers;
        numbers.only_blanks &= only_blanks;
    }
}

} // namespace

std::string_view trimmed(std::string_view text, std::string_view marks) {
    const std::size_t first = text.find_first_not_of(marks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(marks) + 1 - first);
}

std::string_view take_word(std::string_view& text) {
    const auto is_separator = [](char byte) { return symbol_of(byte) == Symbol::separator; };
    const std::string_view::iterator begin = std::ranges::find_if_not(text, is_separator);
    const std::string_view::iterator end = std::find_if(begin, text.end(), is_separator);
    text = {end, text.end()};
    return {begin, end};
}

WordCounts::WordCounts(std::string_view text) {
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        int size = 0;
        for (; !word.empty(); ++size) {
            const bool cell = is_cell(word.front());
            const char32_t character = take_character(word);
            if (cell) ++cells;
            if (cell && character >= 'a') ++small_cells;
            if (!cell && foreign == 0) foreign = character;
        }
        word_size = words == 0 || size == word_size ? size : 0;
        characters += size;
        ++words;
    }
}

void Numbers::add(int value) {
    if (count < 3) {
        values[count] = value;
    } else {
        values = {values[1], values[2], value};
    }
    ++count;
}

Numbers find_numbers(std::string_view text, int fewest, int most) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!number_at(text, at)) continue;
        const Numbers numbers = read_run(text, at, most);
        if (numbers.count >= fewest) return numbers;
        at = numbers.end - 1;
    }
    return {.begin = text.size(), .end = text.size()};
}

} // namespace tempter::judge
