// The solver's entry point: is there a path of exactly T moves, and for which T is there one?
#pragma once

#include "tempter/answer.hpp"
#include "tempter/board.hpp"
#include "tempter/budget.hpp"

#include <memory>

namespace tempter {

/// Everything proven about one board. Each call searches until it has its answer or its budget ends, and the next call
/// carries on from there, so a caller that must stay responsive passes many small budgets. Use one solver from one
/// thread at a time, even for its const functions.
class Solver {
public:
    /// Takes time linear in the size of the board. `memory` caps the solver's tables, in bytes. If the board is
    /// invalid, every result is unknown and its `error` says why.
    explicit Solver(Board board, std::size_t memory = default_memory);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    /// Works on this T alone. For a T that is already decided, it only rebuilds and checks the path.
    [[nodiscard]] Answer solve(int time, Budget& budget);

    /// Works on every undecided T.
    [[nodiscard]] Times times(Budget& budget);

    /// What is known so far, with no further search. On a board up to 8×8, `solve` may answer a T without adding
    /// it here, since searching again costs less than keeping the path. Paths found since the last call are checked
    /// first.
    [[nodiscard]] Times known_times() const;

    /// Whether the last call left something undecided that more time will not decide, because memory ran out.
    [[nodiscard]] bool out_of_memory() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The verdict of `Solver::solve`, and much faster on judge-size boards, since it works out no reason.
/// `error` is set as `Answer::error` would be.
[[nodiscard]] Verdict decide(const Puzzle& puzzle, Budget& budget, Error& error, std::size_t memory = default_memory);

/// The same, for a caller that need not know the cause of an UNKNOWN.
[[nodiscard]] Verdict decide(const Puzzle& puzzle, Budget& budget, std::size_t memory = default_memory);

} // namespace tempter
