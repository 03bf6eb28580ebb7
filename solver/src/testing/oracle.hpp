// The right answers for the test generator.
#pragma once

#include "tempter/solver.hpp"

#include <cstddef>
#include <optional>

namespace tempter::testing {

class Oracle {
public:
    using Decide = Verdict (*)(const Puzzle&, Budget&, Error&, std::size_t memory);

    explicit Oracle(Decide solver = decide) : decide_(solver) {}

    /// UNKNOWN only on a large board or after a failure, and alike on every machine.
    [[nodiscard]] Verdict verdict_of(const Puzzle& puzzle) {
        // Enough for a judge-size board. A large one that needs more is cheaper to replace than to finish.
        Budget budget({.work = 1'000'000});
        Error error = Error::none;
        const Verdict verdict = decide_(puzzle, budget, error, default_memory);
        if (error == Error::failed_check && !failure_) failure_ = puzzle;
        return verdict;
    }

    /// The first puzzle whose path failed its check. That is a bug in the solver, so no test can be trusted.
    [[nodiscard]] const std::optional<Puzzle>& failure() const { return failure_; }

private:
    Decide decide_;
    std::optional<Puzzle> failure_;
};

} // namespace tempter::testing
