// Looks at a piece of tidied text: where are its numbers, and how much of it is cells?
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

namespace tempter::judge {

enum class Symbol : std::uint8_t { floor, wall, start, door, separator, other };

/// Blanks, and the marks that quote, bracket or list things. No maze is drawn with them.
inline constexpr std::string_view separators = " ,;:|/\\\"'`()[]{}<>";

[[nodiscard]] inline Symbol symbol_of(char byte) {
    static constexpr auto symbols = [] {
        std::array<Symbol, 256> table{};
        table.fill(Symbol::other);
        for (const char mark : separators) table[mark] = Symbol::separator;
        table['.'] = Symbol::floor;
        table['X'] = table['x'] = table['#'] = Symbol::wall;
        table['S'] = table['s'] = Symbol::start;
        table['D'] = table['d'] = Symbol::door;
        return table;
    }();
    return symbols[static_cast<std::uint8_t>(byte)];
}

[[nodiscard]] inline bool is_cell(char byte) {
    return symbol_of(byte) <= Symbol::door;
}

/// `text` without any of `marks` at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view marks = separators);

/// Removes and returns the first word of `text`: a stretch between separators. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// The words of a text, counted.
struct WordCounts {
    explicit WordCounts(std::string_view text);

    int words = 0;
    int characters = 0; ///< In words.
    int cells = 0;
    int small_cells = 0;  ///< Those written s, d or x.
    int word_size = 0;    ///< In characters, if all words are of one size; else zero.
    char32_t foreign = 0; ///< The first character that is neither a cell nor a separator.

    /// Whether at least half is cells. One must be a dot or a capital, or "dfs(x, y)" would pass for a row.
    [[nodiscard]] bool mostly_cells() const { return foreign == 0 || (2 * cells >= characters && cells > small_cells); }
};

/// Numbers with nothing but blanks or commas between them.
struct Numbers {
    std::size_t begin = 0; ///< Where they lie in the text.
    std::size_t end = 0;
    int count = 0;
    std::array<int, 3> values{}; ///< The last three, in the first places if there are fewer. Huge ones are clamped.
    bool whole = true;           ///< None has a fraction.
    bool only_blanks = true;     ///< No comma lies between them.

    void add(int value);
};

/// The first run of at least `fewest` numbers, cut short after `most`. If there is none, an empty run at the end of the
/// text.
[[nodiscard]] Numbers find_numbers(std::string_view text, int fewest, int most = std::numeric_limits<int>::max());

} // namespace tempter::judge
