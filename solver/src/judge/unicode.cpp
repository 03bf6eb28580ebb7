#include "judge/unicode.hpp"

#include <bit>
#include <cstdint>

namespace tempter::judge {

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t more = std::countl_one(lead) - 1;
    if (lead < 0xC2 || lead > 0xF4 || more > text.size()) return replacement;
    char32_t character = lead & (0x3F >> more);
    for (const char byte : text.substr(0, more)) {
        if ((byte & 0xC0) != 0x80) return replacement;
        character = character << 6 | (byte & 0x3F);
    }
    text.remove_prefix(more);
    return character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    if (character > 0x10FFFF || (character >= 0xD800 && character < 0xE000)) character = replacement;
    int more = 1;
    while (character >> (6 + 5 * more) != 0) ++more;
    text += static_cast<char>(0xFF80 >> more | character >> 6 * more);
    while (more-- > 0) text += static_cast<char>(0x80 | (character >> 6 * more & 0x3F));
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (take_character(text) == replacement && before - text.size() == 1) return false;
    }
    return true;
}

} // namespace tempter::judge
