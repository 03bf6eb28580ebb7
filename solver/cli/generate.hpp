// `tempter generate`.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace tempter::cli {

void generate_tests(const Options& options, Console& console);

} // namespace tempter::cli
