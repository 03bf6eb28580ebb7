// The exact number of paths of each length.
#pragma once

#include "tempter/board.hpp"
#include "tempter/budget.hpp"

#include <memory>
#include <string>
#include <vector>

namespace tempter {

struct PathCount {
    int length = 0;
    std::string paths; ///< In decimal, of any size.

    bool operator==(const PathCount&) const = default;
};

struct Counts {
    enum class Status : std::uint8_t {
        done,
        unfinished, ///< The budget ended; another call carries on.
        too_large,  ///< The tables do not fit in memory; more time will not help.
        invalid,    ///< The board is invalid; `error` says why.
    };

    Status status = Status::unfinished;
    std::vector<PathCount> by_length; ///< When done: ascending, zeros left out.
    Error error = Error::none;
    bool too_wide = false; ///< For `too_large`: the board has no narrow cuts, so more memory will not help either.
};

/// Of all lengths together, in decimal. Requires that the count is done.
[[nodiscard]] std::string total_paths(const Counts& counts);

/// The Hamiltonian paths, in decimal. Requires that the count is done.
[[nodiscard]] std::string paths_through_every_cell(const Counts& counts, const Board& board);

class Counter {
public:
    /// Takes time linear in the size of the board. `memory` caps the counter's tables, in bytes.
    explicit Counter(const Board& board, std::size_t memory = default_memory);
    Counter(Counter&&) noexcept;
    Counter& operator=(Counter&&) noexcept;
    ~Counter();

    /// Counts until done or until the budget ends.
    [[nodiscard]] Counts count(Budget& budget);

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace tempter
