#include "engine/scheduler.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// The length of a stage's turn. Longer turns keep its tables in the cache; shorter ones reach the right stage sooner.
constexpr std::uint64_t turn_work_per_vertex = 100;

/// As in the ski-rental problem: once the heuristics have had this fraction of the work that an exact method promises
/// to need, that method gets nearly all further work. A smaller fraction is quicker on boards that only the exact
/// method can decide. It is slower on boards that a heuristic would soon have decided.
constexpr double patience = 1.0 / 16;
constexpr int promised_weight = 400;

} // namespace

int Scheduler::weight_of_turn(const StageRun& run) const {
    if (facts_.open().empty()) return Stage::max_weight;
    const bool wants_longer = facts_.wanted().back().last > facts_.found().max();
    if (wants_longer && run.has_promised && static_cast<double>(all_work_) >= patience * facts_.promised_work()) {
        return promised_weight;
    }
    if (decisions_ != facts_.decisions()) return Stage::max_weight;
    return wants_longer ? run.stage->weight_above_found : run.stage->weight_in_gaps;
}

std::uint64_t Scheduler::step() {
    if (!started_) {
        started_ = true;
        for (const Stage& stage : stages_) runs_.push_back({.task = stage.run(facts_), .stage = &stage});
    }
    StageRun& current = runs_[current_];
    const double promised = facts_.promised_work();
    const std::uint64_t work = current.task.step();
    current.has_promised |= facts_.promised_work() != promised;
    turn_work_ += work;
    if (turn_work_ < turn_work_per_vertex * facts_.graph().size() && !current.task.done() && !facts_.open().empty())
        return work;

    all_work_ += turn_work_;
    current.virtual_time += std::exchange(turn_work_, 0) / weight_of_turn(current);
    decisions_ = facts_.decisions();
    std::erase_if(runs_, [&](const StageRun& each) { return each.task.done() || facts_.open().empty(); });
    current_ = std::ranges::min_element(runs_, {}, &StageRun::virtual_time) - runs_.begin();
    return work;
}

} // namespace tempter
