// `tempter` itself, and `solve`, `times` and `count`: the commands that give one reply for each case.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace tempter::cli {

void answer_cases(const Options& options, Console& console);

} // namespace tempter::cli
