#include "engine/scheduler.hpp"

#include <algorithm>

namespace tempter {

std::uint64_t Scheduler::step() {
    if (!started_) {
        started_ = true;
        for (const Stage& stage : stages_) hands_.push_back({.task = stage.run(facts_), .stage = &stage});
    }
    StageRun& hand = hands_[current_];
    const std::uint64_t work = hand.task.step();
    turn_work_ += work;
    // A turn is long enough for a stage to get its tables into the cache.
    if (turn_work_ < std::uint64_t{100} * facts_.graph().size() && !hand.task.done() && !facts_.open().empty())
        return work;

    int share = Stage::max_share;
    if (std::exchange(decisions_, facts_.decisions()) == facts_.decisions() && !facts_.open().empty()) {
        share =
            facts_.wanted().back().last > facts_.found().max() ? hand.stage->share_at_top : hand.stage->share_in_gaps;
    }
    hand.virtual_time += std::exchange(turn_work_, 0) / share;
    std::erase_if(hands_, [&](const StageRun& each) { return each.task.done() || facts_.open().empty(); });
    current_ = std::ranges::min_element(hands_, {}, &StageRun::virtual_time) - hands_.begin();
    return work;
}

} // namespace tempter
