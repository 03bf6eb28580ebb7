// The command line's arguments.
#pragma once

#include "tempter/budget.hpp"
#include "tempter/maze.hpp"
#include "testing/compare.hpp"
#include "testing/generator.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace tempter::cli {

enum class Command : std::uint8_t { judge, solve, times, count, generate, compare, help, version };

struct Options {
    Command command = Command::judge;
    std::vector<std::string> files;
    bool json = false;
    Limits limits{.seconds = 10};
    std::size_t memory = default_memory;
    testing::GeneratorOptions generator;
    judge::Layout layout;
    judge::MazeOptions maze;
    std::string answers_file;
    testing::OutputSource output_source = testing::OutputSource::pasted;
    std::string error; ///< What is wrong with the arguments, if anything.
};

/// `args` is the whole of `argv`.
[[nodiscard]] Options parse_options(std::span<char*> args);

} // namespace tempter::cli
