// Cuts a stream of bytes into lines.
#pragma once

#include "judge/encoding.hpp"

#include <string>
#include <string_view>

namespace tempter::judge {

/// A line ends with LF, CR LF or CR. UTF-16 comes out as UTF-8.
class LineSplitter {
public:
    /// Calls `use` with each line that `bytes` completes, without its end. `last` marks the end of the stream.
    template <class Use>
    void split(std::string_view bytes, bool last, const Use& use) {
        const std::string_view text = filter_.convert(bytes, last);
        std::size_t begin = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const char byte = text[at];
            if (byte != '\n' && byte != '\r') continue;
            const std::string_view line(&text[begin], at - begin);
            if (!unfinished_.empty()) {
                use(unfinished_.append(line));
                unfinished_.clear();
            } else if (!line.empty() || byte == '\r' || last_end_ != '\r') {
                use(line);
            }
            last_end_ = byte;
            begin = at + 1;
        }
        unfinished_ += text.substr(begin);
        if (last && !unfinished_.empty()) use(unfinished_);
    }

private:
    Utf16Filter filter_;
    std::string unfinished_;
    char last_end_ = '\n';
};

} // namespace tempter::judge
