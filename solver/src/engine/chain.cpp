#include "engine/chain.hpp"

#include "engine/trim.hpp"

#include <algorithm>

namespace tempter {
namespace {

using Crews = std::span<const std::unique_ptr<Crew>>;

/// Adds by halves, so that most sums are of small sets.
LengthSet sum_of(Crews crews, const LengthSet& (Facts::*lengths)() const) {
    if (crews.empty()) return LengthSet({0, 0});
    if (crews.size() == 1) return (crews.front()->facts().*lengths)();
    return sum_of(crews.first(crews.size() / 2), lengths) + sum_of(crews.subspan(crews.size() / 2), lengths);
}

/// Appends one found length for each crew, such that they add up to `total`.
void share_out(Crews crews, int total, std::vector<int>& shares) {
    if (crews.size() <= 1) {
        shares.push_back(total);
        return;
    }
    const Crews front = crews.first(crews.size() / 2);
    const Crews back = crews.subspan(crews.size() / 2);
    const LengthSet in_front = sum_of(front, &Facts::found);
    const LengthSet in_back = sum_of(back, &Facts::found);
    int share = in_front.max();
    while (!in_front.contains(share) || !in_back.contains(total - share)) share -= 2;
    share_out(front, share, shares);
    share_out(back, total - share, shares);
}

} // namespace

Chain::Chain(std::span<const Graph> parts, std::span<const Stage> stages, std::size_t memory)
    : parts_(parts), memory_{memory} {
    for (const Graph& part : parts) {
        if (is_edge(part)) {
            ++corridor_;
        } else {
            crews_.push_back(std::make_unique<Crew>(part, memory_, stages));
            shortest_ += crews_.back()->facts().shortest();
        }
    }
    shortest_ += corridor_;
    add_up();
}

int Chain::ceiling() const {
    int ceiling = corridor_;
    for (const auto& crew : crews_) ceiling += crew->facts().ceiling();
    return ceiling;
}

void Chain::work(std::optional<int> length, Budget& budget) {
    stuck_ = false;
    while (!is_decided(length) && !budget.exhausted()) {
        stuck_ = std::ranges::none_of(crews_, [&](const auto& crew) { return wants(*crew, length); });
        if (stuck_) return;
        // One round, in which each part has work in proportion to its size.
        for (turn_ %= crews_.size(); turn_ < crews_.size(); ++turn_, turn_work_ = 0) {
            Crew& crew = *crews_[turn_];
            const std::uint64_t quota = wants(crew, length) ? std::uint64_t{20} * crew.facts().graph().size() : 0;
            crew.ask_about(bearing_on(length, crew.facts()));
            while (turn_work_ < quota && crew.can_work()) {
                if (budget.exhausted()) return add_up();
                const std::uint64_t work = crew.step();
                turn_work_ += work;
                budget.spend(work);
            }
        }
        add_up();
    }
}

bool Chain::is_decided(std::optional<int> length) const {
    return length ? found_.contains(*length) || !possible_.contains(*length) : (possible_ - found_).empty();
}

Run Chain::bearing_on(std::optional<int> length, const Facts& facts) const {
    if (!length) return {0, max_time};
    // The other parts add at least their shortest and at most their longest possible lengths.
    return {*length - (possible_.max() - facts.possible().max()), *length - (shortest_ - facts.shortest())};
}

bool Chain::wants(const Crew& crew, std::optional<int> length) const {
    return crew.can_work() && !crew.facts().open().within(bearing_on(length, crew.facts())).empty();
}

void Chain::add_up() {
    const LengthSet corridor({corridor_, corridor_});
    found_ = sum_of(crews_, &Facts::found) + corridor;
    possible_ = sum_of(crews_, &Facts::possible) + corridor;
}

std::vector<int> Chain::cells_along(int length) const {
    std::vector<int> shares;
    share_out(crews_, length - corridor_, shares);
    std::vector<int> cells{parts_.front().vertices[parts_.front().start].cell};
    for (std::size_t crew = 0; const Graph& part : parts_) {
        if (is_edge(part)) {
            cells.push_back(part.vertices[part.door].cell);
            continue;
        }
        const Path path = crews_[crew]->facts().path(shares[crew]);
        for (std::size_t i = 1; i < path.size(); ++i) cells.push_back(part.vertices[path[i]].cell);
        ++crew;
    }
    return cells;
}

} // namespace tempter
