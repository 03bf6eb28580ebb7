// Cuts a stream of bytes into lines.
#pragma once

#include "judge/encoding.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace tempter::judge {

/// A longer line is passed on in parts, since reading a line takes several times its size in memory. Each cut is a
/// small risk to markup that spans it, so this is far above any line that a person writes.
inline constexpr std::size_t longest_line_part = std::size_t{1} << 20;

/// A line ends with LF, CR LF or CR. UTF-16 comes out as UTF-8. Memory is bounded, whatever the input.
class LineSplitter {
public:
    /// Calls `use(text, ends_line)` with each line that `bytes` completes, without its line end, and with each part of
    /// a long one. `last` marks the end of the stream.
    template <class Use>
    void split(std::string_view bytes, bool last, const Use& use) {
        for (; bytes.size() > slice; bytes.remove_prefix(slice)) {
            split_text(filter_.convert(bytes.substr(0, slice), false), use);
        }
        split_text(filter_.convert(bytes, last), use);
        if (last && !unfinished_.empty()) use(unfinished_, true);
    }

private:
    /// The bytes that are converted at once. Even from UTF-16, they come to less than `longest_line_part`.
    static constexpr std::size_t slice = std::size_t{1} << 16;

    /// Where to end a part of a long line, so as not to split a tag, an entity, an escape, a word or a character.
    [[nodiscard]] static std::size_t end_of_part(std::string_view line);

    template <class Use>
    void split_text(std::string_view text, const Use& use) {
        std::size_t begin = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const char byte = text[at];
            if (byte != '\n' && byte != '\r') continue;
            const std::string_view line(&text[begin], at - begin);
            if (!unfinished_.empty()) {
                extend(line, use);
                use(unfinished_, true);
                unfinished_.clear();
            } else if (!line.empty() || byte == '\r' || last_end_ != '\r') {
                use(line, true);
            }
            last_end_ = byte;
            begin = at + 1;
        }
        extend(text.substr(begin), use);
    }

    template <class Use>
    void extend(std::string_view text, const Use& use) {
        unfinished_ += text;
        if (unfinished_.size() <= longest_line_part) return;
        const std::size_t end = end_of_part(unfinished_);
        use(std::string_view(unfinished_).substr(0, end), false);
        unfinished_.erase(0, end);
    }

    Utf16Filter filter_;
    std::string unfinished_;
    char last_end_ = '\n';
};

} // namespace tempter::judge
