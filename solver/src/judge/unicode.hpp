// UTF-8, one character at a time.
#pragma once

#include <string>
#include <string_view>

namespace tempter::judge {

/// Stands for a character that could not be decoded.
inline constexpr char32_t replacement = 0xFFFD;

/// Removes the first character of `text`, which is not empty. A byte that begins no character gives `replacement`.
char32_t take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

[[nodiscard]] bool is_utf8(std::string_view text);

[[nodiscard]] constexpr bool is_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

[[nodiscard]] constexpr bool is_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

} // namespace tempter::judge
