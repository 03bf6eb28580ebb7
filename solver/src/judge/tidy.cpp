#include "judge/tidy.hpp"

#include "judge/encoding.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

namespace tempter::judge {
namespace {

// Each function below removes one piece of markup from the front of `text`, if it is there, and returns the character
// that it stands for, or zero for none.
using Meaning = std::optional<char32_t>;

Meaning take_comment_mark(std::string_view& text) {
    for (const std::string_view mark : {"//", "/*", "*/", "<!--", "-->"}) {
        if (!text.starts_with(mark)) continue;
        text.remove_prefix(mark.size());
        return comment_break;
    }
    return std::nullopt;
}

Meaning take_tag(std::string_view& text) {
    const std::size_t end = text.substr(0, longest_tag).find_first_of("<>", 1);
    if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
    std::string_view inside = text.substr(1, end - 1);
    if (inside.starts_with('/')) inside.remove_prefix(1);

    std::string name;
    for (const char letter : inside) {
        const auto lower = static_cast<char>(letter | 0x20);
        if ((lower < 'a' || lower > 'z') && (name.empty() || !is_digit(letter))) break;
        name += lower;
    }
    // This leaves the "<N, M<7" of the problem's statement alone.
    const std::string_view rest = inside.substr(name.size());
    const bool has_attributes = rest.starts_with(' ') && rest.contains('=');
    if (name.empty() || (!has_attributes && rest.find_first_not_of(" /") != std::string_view::npos))
        return std::nullopt;

    text.remove_prefix(end + 1);
    if (name == "td" || name == "th") return ' ';
    constexpr std::string_view blocks = " blockquote br dd div dt h1 h2 h3 h4 h5 h6 hr li p pre textarea title tr ";
    return blocks.contains(' ' + name + ' ') ? markup_break : 0;
}

Meaning take_entity(std::string_view& text) {
    constexpr std::pair<std::string_view, char32_t> named[] = {
        {"nbsp", ' '}, {"ensp", ' '}, {"emsp", ' '}, {"thinsp", ' '}, {"hellip", U'…'},
        {"lt", '<'},   {"gt", '>'},   {"amp", '&'},  {"quot", '"'},   {"apos", '\''}};
    constexpr std::size_t longest_entity = 10; // As in "&#x10FFFF;".
    const std::size_t end = text.substr(0, longest_entity).find(';');
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view name = text.substr(1, end - 1);

    std::uint32_t character = 0;
    if (name.starts_with('#')) {
        const bool hex = name.starts_with("#x") || name.starts_with("#X");
        const char* const stop = &text[end];
        if (std::from_chars(&text[hex ? 3 : 2], stop, character, hex ? 16 : 10).ptr != stop) return std::nullopt;
    }
    for (const auto& [known, meaning] : named) {
        if (known == name) character = meaning;
    }
    if (character == 0) return std::nullopt;
    text.remove_prefix(end + 1);
    return character;
}

Meaning take_escape(std::string_view& text) {
    constexpr std::string_view escaped = "nrt.#*\"";
    constexpr std::string_view meant = "\n\n .#*\"";
    const std::size_t which = text.size() > 1 ? escaped.find(text[1]) : std::string_view::npos;
    if (which == std::string_view::npos) return std::nullopt;
    text.remove_prefix(2);
    return meant[which];
}

Meaning take_markup(std::string_view& text) {
    switch (text.front()) {
    case '/':
    case '*':
    case '-':
        return take_comment_mark(text);
    case '<':
        return text.starts_with("<!") ? take_comment_mark(text) : take_tag(text);
    case '&':
        return take_entity(text);
    case '\\':
        return take_escape(text);
    default:
        return std::nullopt;
    }
}

} // namespace

char32_t plain_form(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    const auto among = [&](std::u32string_view set) { return std::ranges::find(set, character) != set.end(); };
    if (within(' ', '~')) return character;
    if (within(U'！', U'～')) return character - U'！' + '!';
    if (within(0x2000, 0x200A) || among(U"\t\u00A0\u1680\u202F\u205F\u3000")) return ' ';
    if (among(U"\v\f\u0085\u2028\u2029")) return markup_break;
    // Zero-width characters, marks of writing direction, variation selectors, and the end-of-file mark of DOS.
    if (within(0x200B, 0x200F) || within(0x202A, 0x202E) || within(0x2060, 0x2069) || within(0xFE00, 0xFE0F) ||
        among(U"\x1A\u00AD\u034F\u180E\uFEFF")) {
        return 0;
    }
    if (among(U"。｡․")) return '.';
    if (among(U"‘’“”「」『』«»")) return '"';
    if (among(U"‐‑–—−")) return '-';
    return character == U'、' ? ',' : character;
}

std::string tidy(std::string_view line) {
    std::string converted;
    if (!is_utf8(line)) {
        converted = from_legacy_encoding(line);
        line = converted;
    }
    std::string text;
    text.reserve(line.size());
    while (!line.empty()) {
        const Meaning markup = take_markup(line);
        const char32_t character = plain_form(markup ? *markup : take_character(line));
        if (character == U'…' || character == U'⋯') {
            text += "...";
        } else if (character == U'‥') {
            text += "..";
        } else if (character != 0) {
            append_character(text, character);
        }
    }
    return text;
}

} // namespace tempter::judge
