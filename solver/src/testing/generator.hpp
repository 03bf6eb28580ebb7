// Seeded judge input that is meant to break wrong programs.
#pragma once

#include "tempter/writer.hpp"
#include "testing/traps.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace tempter::testing {

struct GeneratorOptions {
    std::uint32_t seed = 1;
    int cases = round_size; ///< Fewer than a round leaves some traps out.
    int largest_side = 6;   ///< At least 6.
    bool slow = false;      ///< Ends with the cases of `slow_traps`, on top of `cases`.
};

/// Small boards come first. The same options give the same tests on every machine. If a path fails its check, which is
/// a bug in the solver, the result is that puzzle alone, with the verdict UNKNOWN.
[[nodiscard]] std::vector<Test> generate(const GeneratorOptions& options, Oracle oracle = Oracle());

[[nodiscard]] std::string input_of(std::span<const Test> tests, judge::Layout layout);

/// What a right program prints.
[[nodiscard]] std::string answers_of(std::span<const Test> tests);

} // namespace tempter::testing
