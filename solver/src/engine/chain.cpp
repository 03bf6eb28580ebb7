#include "engine/chain.hpp"

#include "engine/trim.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// While every length is wanted, paths are checked in batches of this many, so that the checks fall within the time
/// limit. A larger batch is cheaper for each path, and overruns the limit by more.
constexpr std::size_t most_unchecked = 300;

/// A part's work in one round. Shorter rounds notice sooner that the question is decided, but sum the parts' lengths
/// more often.
constexpr std::uint64_t round_work_per_vertex = 20;

using Schedulers = std::span<const std::unique_ptr<Scheduler>>;

/// Every sum of one length from each part. Divide and conquer keeps most of the sets small.
LengthSet sum_of(Schedulers schedulers, const LengthSet& (Facts::*lengths)() const) {
    if (schedulers.empty()) return LengthSet({0, 0});
    if (schedulers.size() == 1) return (schedulers.front()->facts().*lengths)();
    return sum_of(schedulers.first(schedulers.size() / 2), lengths) +
           sum_of(schedulers.subspan(schedulers.size() / 2), lengths);
}

/// Appends one found length for each scheduler, such that they add up to `total`.
void split_length(Schedulers schedulers, int total, std::vector<int>& lengths) {
    if (schedulers.size() <= 1) {
        lengths.push_back(total);
        return;
    }
    const Schedulers front = schedulers.first(schedulers.size() / 2);
    const Schedulers back = schedulers.subspan(schedulers.size() / 2);
    const LengthSet in_front = sum_of(front, &Facts::found);
    const LengthSet in_back = sum_of(back, &Facts::found);
    int front_length = in_front.max();
    while (!in_front.contains(front_length) || !in_back.contains(total - front_length)) front_length -= 2;
    split_length(front, front_length, lengths);
    split_length(back, total - front_length, lengths);
}

} // namespace

Chain::Chain(std::span<const Graph> parts, std::span<const Stage> stages, std::size_t memory)
    : parts_(parts), memory_{memory} {
    for (const Graph& part : parts) {
        if (is_edge(part)) {
            ++bridges_;
        } else {
            schedulers_.push_back(std::make_unique<Scheduler>(part, memory_, stages));
            shortest_ += schedulers_.back()->facts().shortest();
        }
    }
    shortest_ += bridges_;
    update_sums();
}

int Chain::ceiling() const {
    int ceiling = bridges_;
    for (const auto& scheduler : schedulers_) ceiling += scheduler->facts().ceiling();
    return ceiling;
}

void Chain::work(std::optional<int> length, Budget& budget) {
    stuck_ = false;
    while (!is_decided(length) && !budget.exhausted()) {
        stuck_ = std::ranges::none_of(schedulers_, [&](const auto& scheduler) { return has_work(*scheduler, length); });
        if (stuck_) return;
        // One round, in which each part has work in proportion to its size.
        for (turn_ %= schedulers_.size(); turn_ < schedulers_.size(); ++turn_, turn_work_ = 0) {
            Scheduler& scheduler = *schedulers_[turn_];
            const std::uint64_t quota =
                has_work(scheduler, length) ? round_work_per_vertex * scheduler.facts().graph().size() : 0;
            scheduler.ask_about(relevant_lengths(length, scheduler.facts()));
            while (turn_work_ < quota && scheduler.can_work()) {
                if (budget.exhausted()) return update_sums();
                const std::uint64_t work = scheduler.step();
                turn_work_ += work;
                budget.spend(work);
                if (!length && scheduler.facts().unchecked_paths() >= most_unchecked && !scheduler.check_paths())
                    return update_sums();
            }
        }
        update_sums();
    }
}

bool Chain::is_decided(std::optional<int> length) const {
    return length ? found_.contains(*length) || !possible_.contains(*length) : (possible_ - found_).empty();
}

Run Chain::relevant_lengths(std::optional<int> length, const Facts& facts) const {
    if (!length) return {0, max_time};
    // The other parts add at least their shortest and at most their longest possible lengths.
    return {*length - (possible_.max() - facts.possible().max()), *length - (shortest_ - facts.shortest())};
}

bool Chain::has_work(const Scheduler& scheduler, std::optional<int> length) const {
    return scheduler.can_work() &&
           !scheduler.facts().open().within(relevant_lengths(length, scheduler.facts())).empty();
}

void Chain::update_sums() {
    const LengthSet bridges({bridges_, bridges_});
    found_ = sum_of(schedulers_, &Facts::found) + bridges;
    possible_ = sum_of(schedulers_, &Facts::possible) + bridges;
}

bool Chain::check_paths() {
    return std::ranges::all_of(schedulers_, [](const auto& scheduler) { return scheduler->check_paths(); });
}

std::vector<int> Chain::cells_along(int length) const {
    std::vector<int> lengths;
    split_length(schedulers_, length - bridges_, lengths);
    std::vector<int> cells{parts_.front().vertices[parts_.front().start].cell};
    for (std::size_t scheduler = 0; const Graph& part : parts_) {
        if (is_edge(part)) {
            cells.push_back(part.vertices[part.door].cell);
            continue;
        }
        const Path path = schedulers_[scheduler]->facts().path(lengths[scheduler]);
        for (std::size_t i = 1; i < path.size(); ++i) cells.push_back(part.vertices[path[i]].cell);
        ++scheduler;
    }
    return cells;
}

} // namespace tempter
