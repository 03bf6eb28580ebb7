#include "judge/encoding.hpp"

#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

/// Zero for a byte that is not among the spaces, ellipses, quotes and dashes.
char32_t from_windows_1252(std::uint8_t byte) {
    constexpr std::u32string_view from_0x91 = U"‘’“”•–—";
    if (byte < 0x80 || byte == 0xA0) return byte;
    if (byte == 0x85) return U'…';
    return byte >= 0x91 && byte <= 0x97 ? from_0x91[byte - 0x91] : 0;
}

char32_t from_gbk(std::uint8_t lead, std::uint8_t trail) {
    constexpr std::u32string_view punctuation = U"\u3000、。·ˉˇ¨〃々—～‖…‘’“”";
    if (trail < 0xA1) return replacement;
    const char32_t column = trail - 0xA1;
    if (lead == 0xA3) return U'！' + column;
    return lead == 0xA1 && column < punctuation.size() ? punctuation[column] : replacement;
}

bool is_western(std::string_view line) {
    return std::ranges::all_of(line, [](char byte) { return byte == 0 || from_windows_1252(byte) != 0; });
}

Encoding detect_utf16(std::string_view opening, bool last) {
    if (opening.starts_with("\xFF\xFE")) return Encoding::little_endian;
    if (opening.starts_with("\xFE\xFF")) return Encoding::big_endian;
    // With no byte order mark, UTF-16 shows in the zero byte of each ASCII character, and a first line has at least
    // its line end. A longer sample would delay the first answer to typed input.
    constexpr std::size_t longest_sample = 256;
    const std::size_t sample = std::min(opening.find('\n'), longest_sample) + 2;
    if (opening.size() < sample && !last) return Encoding::undecided;
    int balance = 0;
    for (std::size_t i = 0; i < std::min(sample, opening.size()); ++i) {
        if (opening[i] == '\0') balance += i % 2 == 1 ? 1 : -1;
    }
    if (balance == 0) return Encoding::not_utf16;
    return balance > 0 ? Encoding::little_endian : Encoding::big_endian;
}

} // namespace

std::string_view Utf16Filter::convert(std::string_view bytes, bool last) {
    if (encoding_ == Encoding::not_utf16) return bytes;
    pending_ += bytes;
    if (encoding_ == Encoding::undecided) encoding_ = detect_utf16(pending_, last);
    if (encoding_ == Encoding::undecided) return {};
    if (encoding_ == Encoding::not_utf16) return pending_;

    // Nothing past U+FFFF means anything here, so each half of a surrogate pair may become `replacement`.
    const std::size_t low = encoding_ == Encoding::little_endian ? 0 : 1;
    const auto byte = [&](std::size_t i) -> char32_t { return static_cast<std::uint8_t>(pending_[i]); };
    converted_.clear();
    std::size_t at = 0;
    for (; at + 1 < pending_.size(); at += 2) append_character(converted_, byte(at + low) | byte(at + 1 - low) << 8);
    pending_.erase(0, at);
    return converted_;
}

std::string from_legacy_encoding(std::string_view line) {
    const bool western = is_western(line);
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto byte = static_cast<std::uint8_t>(line[i]);
        if (western || byte < 0x80) {
            append_character(text, from_windows_1252(byte));
        } else if (i + 1 < line.size() && static_cast<std::uint8_t>(line[i + 1]) >= 0x40) {
            append_character(text, from_gbk(byte, line[++i]));
        } else {
            append_character(text, replacement);
        }
    }
    return text;
}

std::string_view encoding_of(std::string_view file) {
    const Encoding encoding = detect_utf16(file, true);
    if (encoding != Encoding::not_utf16) return encoding == Encoding::little_endian ? "utf-16le" : "utf-16be";
    int utf8 = 0;
    int western = 0;
    int gbk = 0;
    while (!file.empty()) {
        const std::string_view line = file.substr(0, file.find('\n'));
        file.remove_prefix(std::min(line.size() + 1, file.size()));
        if (std::ranges::all_of(line, [](std::uint8_t byte) { return byte < 0x80; })) continue;
        if (is_utf8(line)) {
            ++utf8;
        } else {
            ++(is_western(line) ? western : gbk);
        }
    }
    if (utf8 > western + gbk || western + gbk == 0) return "utf-8";
    return western > gbk ? "windows-1252" : "gbk";
}

} // namespace tempter::judge
