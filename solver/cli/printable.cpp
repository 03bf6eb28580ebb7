#include "cli/printable.hpp"

#include "judge/unicode.hpp"

namespace tempter::cli {
namespace {

bool is_printable(char32_t code) {
    const auto is_within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    const bool is_control = code < ' ' || is_within(0x7F, 0x9F);
    // Unicode's line and paragraph separators, and its bidirectional controls.
    const bool moves_text =
        code == 0x061C || is_within(0x200E, 0x200F) || is_within(0x2028, 0x202E) || is_within(0x2066, 0x2069);
    return !is_control && !moves_text && code != judge::replacement;
}

} // namespace

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const char32_t code = judge::take_character(text);
        judge::append_character(shown, is_printable(code) ? code : '?');
    }
    return shown;
}

} // namespace tempter::cli
