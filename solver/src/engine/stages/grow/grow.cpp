#include "engine/stages/grow/grow.hpp"

#include "engine/stages/grow/flipper.hpp"

#include <algorithm>

namespace tempter {
namespace {

constexpr std::size_t bytes_per_vertex = 100;

/// A flipper that records the open lengths it comes upon.
class Walk {
public:
    Walk(Facts& facts, const Faces& faces, int length)
        : facts_(&facts), faces_(&faces), flipper_(facts.graph(), faces, facts.path(length)), base_(length) {}

    /// Flips towards `target`, until it is there or `patience` flips in a row have found no open length.
    /// With `heat` near 0 it turns back only when it must.
    Task head_for(int target, int patience, double heat, Random& random) {
        std::uint64_t work = 0;
        for (int idle = 0; idle < patience && length() != target; ++idle) {
            const int forward = target > length() ? 1 : -1;
            const double ahead = flipper_.count(forward);
            const double level = heat * flipper_.count(0);
            const double back = heat * heat * flipper_.count(-forward);
            if (ahead + level + back == 0) break;
            int sign = forward;
            if (!random.chance(ahead / (ahead + level + back)))
                sign = random.chance(level / (level + back)) ? 0 : -forward;

            // Small steps pass more lengths, so the larger a step, the more often it is refused.
            const int face = flipper_.pick(sign, random);
            work += 2;
            if (random.below(std::abs(flipper_.gain(face)) / 2 + 1) <= 1) {
                work += flip(face);
                if (facts_->open().contains(length()) && record(work)) idle = 0;
            }
            if (work >= 1000) co_yield std::exchange(work, 0);
        }
        co_yield work;
    }

private:
    [[nodiscard]] int length() const { return flipper_.links().size(); }

    /// Past this, the path takes less room than the way to it.
    [[nodiscard]] bool has_strayed() const { return std::ssize(toggled_) > 16 + facts_->graph().size() / 16; }

    std::uint64_t flip(int face) {
        flipper_.flip(face);
        for (const Faces::Side& side : faces_->sides(face)) {
            if (!has_strayed()) toggled_.push_back(facts_->graph().edge(side.vertex, side.direction));
        }
        return 3 * faces_->sides(face).size();
    }

    bool record(std::uint64_t& work) {
        work += has_strayed() ? length() : 10;
        const bool kept =
            has_strayed() ? facts_->add_path(flipper_.links().path()) : facts_->add_variant(length(), base_, toggled_);
        if (!kept) return false;
        base_ = length();
        toggled_.clear();
        return true;
    }

    Facts* facts_;
    const Faces* faces_;
    Flipper flipper_;
    int base_;                 ///< The length of the last path recorded.
    std::vector<int> toggled_; ///< The edges toggled since.
};

} // namespace

Task grow(Facts& facts) {
    const Graph& graph = facts.graph();
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * graph.size())) co_return;
    const Faces faces(graph);
    Random random(graph.size());
    co_yield std::uint64_t{4} * graph.size();

    for (int round = 0; !facts.open().empty(); ++round) {
        // A long run of open lengths is entered from either side. A short one may need a run-up.
        const Run run = random.pick(facts.wanted());
        const int run_up = run.last - run.first > 16 || random.chance(0.5) ? 0 : 2 * random.below(graph.size() / 8 + 1);
        const int below = facts.found_at_most(run.first - run_up);
        const int above = facts.found_at_least(run.last + run_up);
        const int from = random.chance(0.5) ? above : below;
        const double heat = round == 0 ? 1e-4 : 0.5 / (1 << random.below(6));
        Walk walk(facts, faces, from);
        co_yield std::uint64_t{3} * graph.size();
        co_await walk.head_for(from < run.first ? run.last : run.first, 100 + graph.size(), heat, random);
    }
}

} // namespace tempter
