#include "judge/line_splitter.hpp"

#include "judge/tidy.hpp"

namespace tempter::judge {

std::size_t LineSplitter::end_of_part(std::string_view line) {
    constexpr std::size_t first = longest_line_part - longest_tag;
    const std::string_view tail = line.substr(first, longest_tag);
    // Cut just before a tag, an entity, an escape or a space. The order matters: a space is safe only with no tag near.
    // The letters begin the answers of an output that has no line ends.
    for (const char mark : std::string_view("<&\\ YNyn")) {
        if (tail.contains(mark)) return first + tail.rfind(mark);
    }
    std::size_t end = longest_line_part;
    while (end > first && (line[end] & 0xC0) == 0x80) --end; // Not inside a character of UTF-8.
    return end;
}

} // namespace tempter::judge
