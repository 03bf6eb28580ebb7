// The stages at work on one part. No one can tell in advance which of them will settle a board, so they take turns,
// and each gains from what the others add to the facts.
#pragma once

#include "core/task.hpp"
#include "parts/facts.hpp"

#include <span>
#include <vector>

namespace tempter {

/// A stage adds to the facts, and ends when it has nothing more to give.
using Stage = Task (*)(Facts&);

class Crew {
public:
    Crew(const Graph& part, Memory& memory, std::span<const Stage> stages) : facts_(part, memory), stages_(stages) {}

    [[nodiscard]] const Facts& facts() const { return facts_; }

    /// Whether some length is open and some stage has not ended.
    [[nodiscard]] bool can_work() const { return !facts_.open().empty() && (!started_ || !hands_.empty()); }

    /// Takes one step of the stage that has worked least, and returns its work. Requires `can_work()`.
    std::uint64_t step();

private:
    struct Hand {
        Task task;
        std::uint64_t work = 0;
    };

    Facts facts_;
    std::span<const Stage> stages_;
    bool started_ = false;
    std::vector<Hand> hands_;
    std::size_t current_ = 0;
    std::uint64_t turn_ends_ = 0;
};

} // namespace tempter
