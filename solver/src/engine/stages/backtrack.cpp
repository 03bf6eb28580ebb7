#include "engine/stages/backtrack.hpp"

#include "engine/ceilings.hpp"
#include "engine/trim.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace tempter {
namespace {

/// What the stage leases from the memory budget: an estimate of two searches, and the graphs that one node builds.
constexpr std::size_t bytes_per_vertex = 180;

/// The work of bounding one branch.
constexpr std::uint64_t work_per_vertex = 6;

/// For a length above every path found, the stage first waits for this much work per vertex. The linear program then
/// answers if it can, and its ceiling tells a reader more than "every route was ruled out". A longer wait delays the
/// rest.
constexpr int head_start = 300;

/// While a gap is open, one turn in this many goes to its greatest length. More would delay the least, which is
/// usually the easier.
constexpr int turns_per_top_turn = 4;

/// The search for one length. Once that is decided, it is no longer wanted, and the search must not go on.
class Backtracking {
public:
    Backtracking(Facts& facts, int length)
        : facts_(&facts), length_(length), rest_(facts.graph()), path_{rest_.start}, tried_{0} {}

    [[nodiscard]] bool is_wanted() const {
        return std::ranges::any_of(facts_->wanted(),
                                   [&](const Run& run) { return run.first <= length_ && length_ <= run.last; });
    }

    /// Goes on to the next branch, and bounds it. Returns false if a path that it met could not be recorded.
    [[nodiscard]] bool step() {
        while (!path_.empty()) {
            if (tried_.back() == 4) {
                retreat();
                continue;
            }
            const int next = rest_.next(path_.back(), tried_.back()++);
            if (next == no_vertex) continue;
            advance(next);
            // In a corridor the bounds can wait for the next choice.
            if (next == rest_.door || rest_.degree(next) != 1) return bound_branch();
        }
        facts_->rule_out({length_, length_});
        return true;
    }

private:
    /// Cuts the edges into the vertex that is left behind, but keeps those out of it, which remain to be tried.
    /// Nothing leads to such a vertex, so `within_reach` drops it, and `trim` gets the undirected graph that it needs.
    void advance(int next) {
        set_ways_into(path_.back(), no_vertex);
        path_.push_back(next);
        tried_.push_back(0);
    }

    void retreat() {
        path_.pop_back();
        tried_.pop_back();
        if (!path_.empty()) set_ways_into(path_.back(), path_.back());
    }

    void set_ways_into(int vertex, int target) {
        for (int direction = 0; direction < 4; ++direction) {
            const int neighbour = rest_.next(vertex, direction);
            if (neighbour != no_vertex) rest_.vertices[neighbour].next[opposite(direction)] = target;
        }
    }

    /// Abandons the branch if the length is outside its bounds, and records the shortest way on if that is open. So a
    /// branch that ends at the door on time is abandoned too, but its length is then found, and no longer wanted.
    bool bound_branch() {
        const int made = static_cast<int>(path_.size()) - 1;
        rest_.start = path_.back();
        const Path onward = rest_.start == rest_.door ? Path{rest_.door} : shortest_path(rest_);
        const int least = made + static_cast<int>(onward.size()) - 1;
        if (onward.size() <= 1 || least > length_ ||
            made + parts_ceiling(trim(within_reach(rest_, length_ - made))) < length_) {
            tried_.back() = 4;
        }
        if (onward.empty() || !facts_->open().contains(least)) return true;
        Path whole = path_;
        whole.insert(whole.end(), onward.begin() + 1, onward.end());
        return facts_->add_path(whole);
    }

    Facts* facts_;
    int length_;
    Graph rest_; ///< The part without the path, which starts where the path has got to.
    Path path_;
    std::vector<int> tried_; ///< For each vertex of the path, the number of directions tried from it.
};

} // namespace

Task backtrack(Facts& facts) {
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * facts.graph().size())) co_return;
    for (int waited = 0;
         waited < head_start && !facts.open().empty() && facts.wanted().front().first > facts.found().max(); ++waited) {
        co_yield facts.graph().size();
    }
    // The cost grows fast with the length, so the least wanted one goes first, as in iterative deepening. At the top of
    // a gap it can fall again, since the ceiling cuts at once, so a second search works down from there.
    std::array<std::optional<Backtracking>, 2> searches;
    for (int turn = 0; !facts.open().empty(); turn = (turn + 1) % turns_per_top_turn) {
        const Run gap = facts.wanted().front();
        const bool from_top = turn == turns_per_top_turn - 1 && gap.first < gap.last && gap.last < facts.found().max();
        std::optional<Backtracking>& search = searches[from_top ? 1 : 0];
        if (!search || !search->is_wanted()) search.emplace(facts, from_top ? gap.last : gap.first);
        if (!search->step()) co_return;
        co_yield (work_per_vertex * facts.graph().size());
    }
}

} // namespace tempter
