// Turns the encodings that editors save into UTF-8.
//
// UTF-16 shows in the first bytes of a file. The others all agree with ASCII, line ends included, so they are told
// apart line by line, and only on the few lines that are not plain.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tempter::judge {

enum class Encoding : std::uint8_t { undecided, not_utf16, little_endian, big_endian };

/// Converts a stream that turns out to be UTF-16, and passes any other through.
class Utf16Filter {
public:
    /// The result is good until the next call. The first line is held back until it is whole, or `last` is set.
    std::string_view convert(std::string_view bytes, bool last);

private:
    Encoding encoding_ = Encoding::undecided;
    std::string pending_;
    std::string converted_;
};

/// A line that is not UTF-8, read as Windows-1252 if it has only that code's spaces and punctuation, else as GBK.
/// Hanzi can only be prose, so they all become `replacement`.
[[nodiscard]] std::string from_legacy_encoding(std::string_view line);

/// The encoding of most of a file, by its name on the web. The page needs it to show the file as text.
[[nodiscard]] std::string_view encoding_of(std::string_view file);

} // namespace tempter::judge
