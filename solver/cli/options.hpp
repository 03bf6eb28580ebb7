// The command line's arguments.
#pragma once

#include "core/budget.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::cli {

enum class Command : std::uint8_t { judge, solve, times, count, help, version };

struct Options {
    Command command = Command::judge;
    std::vector<std::string> files;
    bool json = false;
    Limits limits{.seconds = 10};
    std::size_t memory = default_memory;
    std::string error; ///< What is wrong with the arguments, if anything.
};

/// `args` is the whole of `argv`.
[[nodiscard]] Options parse_options(std::span<char*> args);

[[nodiscard]] std::string_view help_text();

} // namespace tempter::cli
