// Each kind of result as one line of JSON. The keys are a contract: docs/command-line.md lists them.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/counter.hpp"
#include "tempter/problem.hpp"
#include "testing/compare.hpp"
#include "testing/traps.hpp"

#include <string>

namespace tempter::cli {

[[nodiscard]] std::string as_json(const Answer& answer);
[[nodiscard]] std::string as_json(const Times& times);
[[nodiscard]] std::string as_json(const Counts& counts);
[[nodiscard]] std::string as_json(const judge::Problem& problem);
[[nodiscard]] std::string as_json(const testing::Test& test);
[[nodiscard]] std::string as_json(const testing::Comparison& comparison);

} // namespace tempter::cli
