#include "engine/stages/grow/grow.hpp"

#include "engine/stages/grow/flippable_path.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// What the stage leases from the memory budget: an estimate of all its arrays.
constexpr std::size_t bytes_per_vertex = 100;

/// A random walk over paths, one flip at a time, that records each open length it passes.
class FlipSearch {
public:
    FlipSearch(Facts& facts, const Faces& faces, int length)
        : facts_(&facts), faces_(&faces), path_(facts.graph(), faces, facts.path(length)), base_(length) {}

    /// Flips towards the length `target`, until it is there or `patience` flips in a row have found no open length. A
    /// flip towards the target has weight 1, one that keeps the length `temperature`, and one away from it the square
    /// of that. So a low temperature is greedy and quick, and a high one escapes from local optima.
    Task move_towards(int target, int patience, double temperature, Random& random) {
        std::uint64_t work = 0;
        for (int idle = 0; idle < patience && length() != target; ++idle) {
            const int forward = target > length() ? 1 : -1;
            const double ahead = path_.count(forward);
            const double level = temperature * path_.count(0);
            const double back = temperature * temperature * path_.count(-forward);
            if (ahead + level + back == 0) break;
            int sign = forward;
            if (!random.chance(ahead / (ahead + level + back)))
                sign = random.chance(level / (level + back)) ? 0 : -forward;

            // A large face skips many lengths, so the more a flip changes the length, the more often it is refused.
            const int face = path_.pick(sign, random);
            work += 2;
            if (random.below(std::abs(path_.gain(face)) / 2 + 1) <= 1) {
                work += flip(face);
                if (facts_->open().contains(length()) && record(work)) idle = 0;
            }
            if (work >= 1000) co_yield std::exchange(work, 0);
        }
        co_yield work;
    }

private:
    [[nodiscard]] int length() const { return path_.edges().size(); }

    /// Past this many toggled edges, the whole path (2 bits a move) takes less memory than the list (32 bits an edge).
    [[nodiscard]] bool diff_is_too_long() const { return std::ssize(toggled_) > 16 + facts_->graph().size() / 16; }

    std::uint64_t flip(int face) {
        path_.flip(face);
        for (const Faces::Side& side : faces_->sides(face)) {
            if (!diff_is_too_long()) toggled_.push_back(facts_->graph().edge(side.vertex, side.direction));
        }
        return 3 * faces_->sides(face).size();
    }

    bool record(std::uint64_t& work) {
        work += diff_is_too_long() ? length() : 10;
        const bool recorded = diff_is_too_long() ? facts_->add_path(path_.edges().path())
                                                 : facts_->add_variant(length(), base_, toggled_);
        if (!recorded) return false;
        base_ = length();
        toggled_.clear();
        return true;
    }

    Facts* facts_;
    const Faces* faces_;
    FlippablePath path_;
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
        // Start from a found length on either side of a run of open ones. A short run is often one that the nearest
        // paths have failed to reach, so half the time start further off, which takes longer but arrives with a path of
        // another shape.
        const Run run = random.pick(facts.wanted());
        const int start_offset =
            run.last - run.first > 16 || random.chance(0.5) ? 0 : 2 * random.below(graph.size() / 8 + 1);
        const int below = facts.found_at_most(run.first - start_offset);
        const int above = facts.found_at_least(run.last + start_offset);
        const int from = random.chance(0.5) ? above : below;
        // The first round is greedy, which is enough for most lengths. Later ones draw from 1/2, 1/4, ... 1/64.
        const double temperature = round == 0 ? 1e-4 : 0.5 / (1 << random.below(6));
        FlipSearch search(facts, faces, from);
        co_yield std::uint64_t{3} * graph.size();
        const int target = from < run.first ? run.last : run.first;
        // The patience is about what setting up the search has cost, so neither outweighs the other.
        co_await search.move_towards(target, 100 + graph.size(), temperature, random);
    }
}

} // namespace tempter
