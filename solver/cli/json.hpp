// Each kind of result as one line of JSON. The keys are a contract: docs/command-line.md lists them.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/counter.hpp"
#include "tempter/maze.hpp"
#include "tempter/problem.hpp"
#include "testing/known_mistakes.hpp"
#include "testing/traps.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace tempter::cli {

[[nodiscard]] std::string as_json(const Answer& answer);
[[nodiscard]] std::string as_json(const Times& times);
[[nodiscard]] std::string as_json(const Counts& counts, const Board& board);
[[nodiscard]] std::string as_json(const judge::MazeProblem& problem);
[[nodiscard]] std::string as_json(const judge::Problem& problem);
[[nodiscard]] std::string as_json(const testing::Test& test);

/// Passes the line to `write` in pieces, since it may list millions of differences.
void write_json(const testing::Comparison& comparison, testing::Mistake mistake,
                const std::function<void(std::string_view)>& write);

} // namespace tempter::cli
