// Each kind of result for a person to read. ASCII only, so that it survives any console's code page.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/board.hpp"
#include "tempter/counter.hpp"

#include <string>

namespace tempter::cli {

[[nodiscard]] std::string as_prose(const Answer& answer, const Puzzle& puzzle);
[[nodiscard]] std::string as_prose(const Times& times, const Puzzle& puzzle);
[[nodiscard]] std::string as_prose(const Counts& counts, const Puzzle& puzzle);

} // namespace tempter::cli
