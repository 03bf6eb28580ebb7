#include "engine/stages/detour.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// What the stage leases from the memory budget: an estimate of all its arrays.
constexpr std::size_t bytes_per_vertex = 30;

/// Detours tried before another recorded path is taken up. More tries spread the cost of rebuilding the path; fewer
/// follow the open lengths more closely.
constexpr int tries_per_path = 64;

class DetourSearch {
public:
    DetourSearch(const Graph& graph, Random& random)
        : graph_(&graph), random_(&random), index_(graph.size()), parent_(graph.size()), visited_in_(graph.size()) {}

    [[nodiscard]] const Path& path() const { return path_; }

    void set_path(Path path) {
        path_ = std::move(path);
        std::ranges::fill(index_, off_path);
        for (int index = 0; index < std::ssize(path_); ++index) index_[path_[index]] = index;
    }

    /// Sets `stretch` to a new route from `path()[first]`, which it leaves out, to `path()[last]`. It grows a
    /// depth-first tree over the free vertices, and takes the deepest branch that ends next to `path()[last]`.
    Task find_detour(int first, int last, Path& stretch) {
        ++search_;
        first_ = first;
        last_ = last;
        int deepest = no_vertex;
        int greatest_depth = -1;
        visited_in_[path_[first]] = search_;
        for (int at = path_[first], depth = 0, steps = 1; depth >= 0; ++steps) {
            if (depth > greatest_depth && graph_->direction(at, path_[last]) < 4) {
                deepest = at;
                greatest_depth = depth;
            }
            if (const int next = warnsdorff_neighbour(at); next != no_vertex) {
                visited_in_[next] = search_;
                parent_[next] = std::exchange(at, next);
                ++depth;
            } else {
                at = parent_[at];
                --depth;
            }
            if (steps % 64 == 0) co_yield 64 * 3;
        }
        stretch = {path_[last]};
        for (int at = deepest; at != path_[first]; at = parent_[at]) stretch.push_back(at);
        std::ranges::reverse(stretch);
    }

private:
    static constexpr int off_path = -1;

    [[nodiscard]] bool is_free(int vertex) const {
        if (vertex == no_vertex || visited_in_[vertex] == search_) return false;
        return index_[vertex] == off_path || (index_[vertex] > first_ && index_[vertex] < last_);
    }

    /// Warnsdorff's rule: go to the free neighbour that has the fewest free neighbours. That follows the walls, and
    /// fills a room before leaving it.
    int warnsdorff_neighbour(int vertex) {
        int best = no_vertex;
        std::ptrdiff_t fewest = 4;
        const int turn = random_->below(4);
        for (int direction = 0; direction < 4; ++direction) {
            const int next = graph_->next(vertex, (direction + turn) % 4);
            if (!is_free(next)) continue;
            const auto ways = std::ranges::count_if(graph_->vertices[next].next, [&](int on) { return is_free(on); });
            if (ways >= fewest) continue;
            best = next;
            fewest = ways;
        }
        return best;
    }

    const Graph* graph_;
    Random* random_;
    Path path_;
    std::vector<int> index_; ///< Each vertex's index in the path.
    std::vector<int> parent_;
    std::vector<int> visited_in_; ///< The last search that reached each vertex.
    int search_ = 0;
    int first_ = 0;
    int last_ = 0;
};

} // namespace

Task detour(Facts& facts) {
    const Graph& graph = facts.graph();
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * graph.size())) co_return;
    Random random(graph.size());
    DetourSearch search(graph, random);
    Path stretch;
    while (!facts.open().empty()) {
        search.set_path(facts.path(facts.found_at_most(random.pick(facts.wanted()).first)));
        co_yield graph.size();
        for (int tries = 0; tries < tries_per_path; ++tries) {
            const Path& path = search.path();
            const int length = static_cast<int>(path.size()) - 1;
            // Stretches of up to 8, 16, ... 4096 moves are tried equally often: short ones are cheap, and long ones
            // free more cells.
            const int moves = 1 + random.below(std::min(length, 8 << random.below(10)));
            const int first = random.below(length - moves + 1);
            co_await search.find_detour(first, first + moves, stretch);
            co_yield 30;
            if (!facts.open().contains(length - moves + static_cast<int>(stretch.size()))) continue;

            Path changed(path.begin(), path.begin() + first + 1);
            changed.insert(changed.end(), stretch.begin(), stretch.end());
            changed.insert(changed.end(), path.begin() + first + moves + 1, path.end());
            facts.add_path(changed);
            if (changed.size() > path.size()) search.set_path(std::move(changed));
            co_yield graph.size() / 2;
        }
    }
}

} // namespace tempter
