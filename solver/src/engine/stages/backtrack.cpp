#include "engine/stages/backtrack.hpp"

#include "engine/ceilings.hpp"
#include "engine/trim.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// What the stage leases from the memory budget: an estimate of the graphs that one node builds.
constexpr std::size_t bytes_per_vertex = 150;

/// The work of bounding one branch.
constexpr std::uint64_t work_per_vertex = 6;

class Backtracking {
public:
    Backtracking(Facts& facts, Run lengths) : facts_(&facts), lengths_(lengths), rest_(facts.graph()) {}

    /// Decides all its lengths, unless they cease to be wanted or there is no memory for a path.
    Task run() {
        const Graph& graph = facts_->graph();
        path_ = {graph.start};
        std::vector<int> tried{0};
        while (!path_.empty()) {
            if (tried.back() == 4) {
                tried.pop_back();
                retreat();
                continue;
            }
            const int next = rest_.next(path_.back(), tried.back()++);
            if (next == no_vertex) continue;
            advance(next);
            tried.push_back(0);
            // In a corridor the bounds can wait for the next choice.
            if (next != graph.door && rest_.degree(next) == 1) continue;
            if (!may_have_open_length()) tried.back() = 4;
            co_yield work_per_vertex * graph.size();
            if (out_of_memory_ || !is_wanted()) co_return;
        }
        for (const Run& run : facts_->open().within(lengths_).runs()) facts_->rule_out(run);
    }

private:
    /// Cuts the edges into the vertex that is left behind, but keeps those out of it, which remain to be tried.
    void advance(int next) {
        set_ways_into(path_.back(), no_vertex);
        path_.push_back(next);
    }

    void retreat() {
        path_.pop_back();
        if (!path_.empty()) set_ways_into(path_.back(), path_.back());
    }

    void set_ways_into(int vertex, int target) {
        for (int direction = 0; direction < 4; ++direction) {
            const int neighbour = rest_.next(vertex, direction);
            if (neighbour != no_vertex) rest_.vertices[neighbour].next[opposite(direction)] = target;
        }
    }

    /// Also records the shortest way on, if its length is open.
    bool may_have_open_length() {
        const int made = static_cast<int>(path_.size()) - 1;
        rest_.start = path_.back();
        const Path onward = rest_.start == rest_.door ? Path{rest_.door} : shortest_path(rest_);
        if (onward.empty()) return false;
        const int least = made + static_cast<int>(onward.size()) - 1;
        if (facts_->open().contains(least)) {
            Path whole = path_;
            whole.insert(whole.end(), onward.begin() + 1, onward.end());
            out_of_memory_ = !facts_->add_path(whole);
        }
        const LengthSet open = facts_->open().within({std::max(least, lengths_.first), lengths_.last});
        if (open.empty() || rest_.start == rest_.door) return false;
        return made + parts_ceiling(trim(within_reach(rest_, open.max() - made))) >= open.min();
    }

    [[nodiscard]] bool is_wanted() const {
        return std::ranges::any_of(facts_->wanted(), [&](const Run& run) {
            return run.first <= lengths_.last && run.last >= lengths_.first;
        });
    }

    Facts* facts_;
    Run lengths_;
    Graph rest_; ///< The part without the path, which starts where the path has got to.
    Path path_;
    bool out_of_memory_ = false;
};

} // namespace

Task backtrack(Facts& facts) {
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * facts.graph().size())) co_return;
    // Iterative deepening: the cost grows fast with the length, so the least wanted one goes first, and alone.
    while (!facts.open().empty()) {
        const int length = facts.wanted().front().first;
        Backtracking search(facts, {length, length});
        co_await search.run();
        if (facts.open().contains(length) && facts.wanted().front().first == length) co_return;
    }
}

} // namespace tempter
