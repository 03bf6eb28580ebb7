// `tempter compare`.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace tempter::cli {

void compare_output(const Options& options, Console& console);

} // namespace tempter::cli
