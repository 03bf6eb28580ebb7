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
};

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
