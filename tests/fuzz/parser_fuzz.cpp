// libFuzzer's target: what must hold of the parser and the output checker for any bytes at all.
#include "judge/reading.hpp"
#include "tempter/writer.hpp"
#include "testing/compare.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>

namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tempter;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const judge::Reading reading(text);
    require(judge::Reading(text, size % 7 + 1) == reading);

    int line = 1;
    for (const judge::Case& found : reading.cases) {
        require(found.line >= line);
        line = found.line;
        if (found.readable()) {
            require(found.puzzle.board.is_valid() && found.puzzle.time >= 0 && found.puzzle.time <= max_time);
            const judge::Reading again(judge::write_input({&found.puzzle, 1}));
            require(again.cases.size() == 1 && again.cases.front().puzzle == found.puzzle);
        } else {
            require(found.error.line >= found.line);
        }
    }

    constexpr std::array expected = {Verdict::yes, Verdict::no};
    const testing::Comparison exact = testing::compare(expected, text, testing::OutputSource::program);
    require(!exact.matches() || exact.answers == 2);
    require(testing::compare(expected, text, testing::OutputSource::pasted).matches() || !exact.matches());
    return 0;
}
