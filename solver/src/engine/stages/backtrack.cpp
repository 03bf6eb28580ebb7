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

/// For a length above every path found, the stage first lets this much work a vertex go by. The linear program then
/// answers if it can, and its ceiling tells a reader more than "every route was ruled out". A longer wait delays the
/// rest.
constexpr int head_start = 300;

class Backtracking {
public:
    Backtracking(Facts& facts, int length) : facts_(&facts), length_(length), rest_(facts.graph()) {}

    /// Decides its length, unless that ceases to be wanted. Sets `out_of_memory` if a path could not be recorded.
    Task run(bool& out_of_memory) {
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
            if (!may_have_length(out_of_memory)) tried.back() = 4;
            co_yield work_per_vertex* graph.size();
            if (out_of_memory || !is_wanted()) co_return;
        }
        facts_->rule_out({length_, length_});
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
    bool may_have_length(bool& out_of_memory) {
        const int made = static_cast<int>(path_.size()) - 1;
        rest_.start = path_.back();
        const Path onward = rest_.start == rest_.door ? Path{rest_.door} : shortest_path(rest_);
        if (onward.empty()) return false;
        const int least = made + static_cast<int>(onward.size()) - 1;
        if (facts_->open().contains(least)) {
            Path whole = path_;
            whole.insert(whole.end(), onward.begin() + 1, onward.end());
            out_of_memory = !facts_->add_path(whole);
        }
        if (least > length_ || rest_.start == rest_.door) return false;
        return made + parts_ceiling(trim(within_reach(rest_, length_ - made))) >= length_;
    }

    [[nodiscard]] bool is_wanted() const {
        return std::ranges::any_of(facts_->wanted(),
                                   [&](const Run& run) { return run.first <= length_ && length_ <= run.last; });
    }

    Facts* facts_;
    int length_;
    Graph rest_; ///< The part without the path, which starts where the path has got to.
    Path path_;
};

} // namespace

Task backtrack(Facts& facts) {
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * facts.graph().size())) co_return;
    for (int waited = 0;
         waited < head_start && !facts.open().empty() && facts.wanted().front().first > facts.found().max(); ++waited) {
        co_yield facts.graph().size();
    }
    // Iterative deepening: the cost grows fast with the length, so the least wanted one goes first, and alone.
    for (bool out_of_memory = false; !out_of_memory && !facts.open().empty();) {
        Backtracking search(facts, facts.wanted().front().first);
        co_await search.run(out_of_memory);
    }
}

} // namespace tempter
