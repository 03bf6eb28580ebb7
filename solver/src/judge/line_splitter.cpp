#include "judge/line_splitter.hpp"

#include "judge/tidy.hpp"

namespace tempter::judge {

std::size_t LineSplitter::end_of_part(std::string_view line) {
    constexpr std::size_t first = longest_line_part - longest_tag;
    const std::string_view tail = line.substr(first, longest_tag);
    // Each mark begins something, and is safe to cut before once no mark to its left in this list is near.
    // The letters begin the answers of an output that has no line ends.
    for (const char mark : std::string_view("<&\\ YNyn")) {
        if (tail.contains(mark)) return first + tail.rfind(mark);
    }
    std::size_t end = longest_line_part;
    while (end > first && (line[end] & 0xC0) == 0x80) --end; // Not inside a character of UTF-8.
    return end;
}

} // namespace tempter::judge
