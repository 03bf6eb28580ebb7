#include "engine/scheduler.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// The length of a stage's turn. Longer turns keep its tables in the cache; shorter ones reach the right stage sooner.
constexpr std::uint64_t turn_work_per_vertex = 100;

} // namespace

std::uint64_t Scheduler::step() {
    if (!started_) {
        started_ = true;
        for (const Stage& stage : stages_) runs_.push_back({.task = stage.run(facts_), .stage = &stage});
    }
    StageRun& current = runs_[current_];
    const std::uint64_t work = current.task.step();
    turn_work_ += work;
    if (turn_work_ < turn_work_per_vertex * facts_.graph().size() && !current.task.done() && !facts_.open().empty())
        return work;

    int weight = Stage::max_weight;
    if (std::exchange(decisions_, facts_.decisions()) == facts_.decisions() && !facts_.open().empty()) {
        weight = facts_.wanted().back().last > facts_.found().max() ? current.stage->weight_above_found
                                                                    : current.stage->weight_in_gaps;
    }
    current.virtual_time += std::exchange(turn_work_, 0) / weight;
    std::erase_if(runs_, [&](const StageRun& each) { return each.task.done() || facts_.open().empty(); });
    current_ = std::ranges::min_element(runs_, {}, &StageRun::virtual_time) - runs_.begin();
    return work;
}

} // namespace tempter
