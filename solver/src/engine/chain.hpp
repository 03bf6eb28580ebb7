// The parts of a board, end to end. The board's lengths are the sums of one length from each part.
#pragma once

#include "engine/scheduler.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tempter {

class Chain {
public:
    /// Requires the parts from `trim`, at least one. They and the stages must outlive the chain.
    Chain(std::span<const Graph> parts, std::span<const Stage> stages, std::size_t memory);

    /// The lengths with a path on record, and those not ruled out.
    [[nodiscard]] const LengthSet& found() const { return found_; }
    [[nodiscard]] const LengthSet& possible() const { return possible_; }

    /// Whether this length is found or ruled out; every length, if none is given.
    [[nodiscard]] bool is_decided(std::optional<int> length) const;

    [[nodiscard]] int shortest() const { return shortest_; }

    /// The tightest ceiling that was proven without search.
    [[nodiscard]] int ceiling() const;

    /// Works until `length` is decided, or every length if none is given, or the budget ends, or the chain is stuck.
    void work(std::optional<int> length, Budget& budget);

    /// Whether the last call of `work` left its question open with no stage able to go on.
    [[nodiscard]] bool stuck() const { return stuck_; }

    /// Whether every part's recorded paths obey the rules.
    [[nodiscard]] bool check_paths();

    /// The board's cells along a path. Requires a length in `found()`.
    [[nodiscard]] std::vector<int> cells_along(int length) const;

private:
    /// The range in which this part's length must lie, for the whole path to have `length` moves.
    [[nodiscard]] Run relevant_lengths(std::optional<int> length, const Facts& facts) const;
    [[nodiscard]] bool has_work(const Scheduler& scheduler, std::optional<int> length) const;
    void update_sums();

    std::span<const Graph> parts_;
    Memory memory_;
    int bridges_ = 0;                                    ///< The number of parts that are a single edge.
    std::vector<std::unique_ptr<Scheduler>> schedulers_; ///< One for each other part.
    LengthSet found_;
    LengthSet possible_;
    int shortest_ = 0;
    std::size_t turn_ = 0; ///< The part whose turn it is. `turn_work_` is what it has used of that turn.
    std::uint64_t turn_work_ = 0;
    bool stuck_ = false;
};

} // namespace tempter
