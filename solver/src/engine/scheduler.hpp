// Runs the stages on one part. No one can tell in advance which of them will settle a board, so they take turns, and
// each gains from what the others add to the facts. This is weighted fair queuing: the next turn goes to the stage
// whose work so far, divided by its weight, is least.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

#include <span>
#include <vector>

namespace tempter {

/// A stage adds to the facts, and ends when it can prove nothing more.
struct Stage {
    Task (*run)(Facts&);

    /// Weights run from 1 to `max_weight`, and a stage gets work in proportion to its weight. The first applies while
    /// some wanted length is above every path found, the second while all lie in gaps between found lengths. A turn
    /// that decides a length counts at `max_weight`, so a stage that is succeeding runs more.
    int weight_above_found;
    int weight_in_gaps;

    static constexpr int max_weight = 16;
};

class Scheduler {
public:
    Scheduler(const Graph& part, Memory& memory, std::span<const Stage> stages)
        : facts_(part, memory), stages_(stages) {}

    [[nodiscard]] const Facts& facts() const { return facts_; }
    [[nodiscard]] bool check_paths() { return facts_.check_paths(); }
    void ask_about(Run lengths) { facts_.ask_about(lengths); }

    /// Whether some length is open and some stage has not ended.
    [[nodiscard]] bool can_work() const { return !facts_.open().empty() && (!started_ || !runs_.empty()); }

    /// Takes one step of the stage whose turn it is, and returns its work. Requires `can_work()`.
    std::uint64_t step();

private:
    struct StageRun {
        Task task;
        const Stage* stage;
        std::uint64_t virtual_time = 0; ///< Its work so far, divided by its weight.
        bool has_promised = false;      ///< Whether `Facts::promised_work` is its own.
    };

    [[nodiscard]] int weight_of_turn(const StageRun& run) const;

    Facts facts_;
    std::span<const Stage> stages_;
    bool started_ = false;
    std::vector<StageRun> runs_;
    std::size_t current_ = 0;
    std::uint64_t turn_work_ = 0;
    std::uint64_t all_work_ = 0;
    int decisions_ = 0; ///< `Facts::decisions` when the turn began.
};

} // namespace tempter
