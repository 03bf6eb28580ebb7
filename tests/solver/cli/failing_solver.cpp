// Takes the place of the solver at link time, and says that each of its paths failed the check.
#include "tempter/solver.hpp"

namespace tempter {

class Solver::State {};

// These must match the header, though they use neither their arguments nor the object.
// NOLINTBEGIN(performance-unnecessary-value-param, readability-convert-member-functions-to-static)
Solver::Solver(Board /*board*/, std::size_t /*memory*/) {}
Solver::~Solver() = default;

Answer Solver::solve(int /*time*/, Budget& /*budget*/) {
    return {.error = Error::failed_check};
}

Times Solver::times(Budget& /*budget*/) {
    return {.unknown = {{1, 1}}, .error = Error::failed_check};
}
// NOLINTEND(performance-unnecessary-value-param, readability-convert-member-functions-to-static)

Verdict decide(const Puzzle& /*puzzle*/, Budget& /*budget*/, Error& error, std::size_t /*memory*/) {
    error = Error::failed_check;
    return Verdict::unknown;
}

} // namespace tempter
