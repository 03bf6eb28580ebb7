#include "parts/crew.hpp"

#include <algorithm>

namespace tempter {

std::uint64_t Crew::step() {
    if (!started_) {
        started_ = true;
        for (const Stage stage : stages_) hands_.push_back({.task = stage(facts_)});
    }
    if (turn_ends_ == 0) {
        // A turn is long enough for a stage to get its tables into the cache.
        current_ = std::ranges::min_element(hands_, {}, &Hand::work) - hands_.begin();
        turn_ends_ = hands_[current_].work + std::uint64_t{100} * facts_.graph().size();
    }
    Hand& hand = hands_[current_];
    const std::uint64_t work = hand.task.step();
    hand.work += work;
    if (hand.work >= turn_ends_ || hand.task.done()) turn_ends_ = 0;
    std::erase_if(hands_, [&](const Hand& each) { return each.task.done() || facts_.open().empty(); });
    return work;
}

} // namespace tempter
