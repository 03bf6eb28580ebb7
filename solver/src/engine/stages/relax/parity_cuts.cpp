#include "engine/stages/relax/cuts.hpp"

#include <algorithm>
#include <ranges>

namespace tempter {
namespace {

/// Disjoint sets of vertices, each of which can list its members.
class DisjointSets {
public:
    explicit DisjointSets(int size) : root_(size), ring_(size), size_(size, 1) {
        std::ranges::copy(std::views::iota(0, size), root_.begin());
        ring_ = root_;
    }

    [[nodiscard]] int root(int vertex) const { return root_[vertex]; }
    [[nodiscard]] int size(int root) const { return size_[root]; }

    [[nodiscard]] std::vector<int> members(int root) const {
        std::vector<int> members{root};
        while (ring_[members.back()] != root) members.push_back(ring_[members.back()]);
        return members;
    }

    void unite(int root, int other) {
        for (int at = other; root_[at] != root; at = ring_[at]) root_[at] = root;
        std::swap(ring_[root], ring_[other]);
        size_[root] += size_[other];
    }

private:
    std::vector<int> root_;
    std::vector<int> ring_;
    std::vector<int> size_;
};

} // namespace

// Round each edge to 0 or 1. A set breaks the rule if its rounded border has the wrong parity, and the rounding errors
// on the border add up to less than 1. To find such sets, merge vertices along the edges in descending order of error,
// as in Kruskal's algorithm, so that large errors end up inside the sets.
Task find_parity_cuts(const Model& model, const LinearProgram& program, Cuts& cuts) {
    const Graph& graph = model.graph();
    const auto error_of = [&](int variable) { return std::min(program.value(variable), 1 - program.value(variable)); };
    std::vector<double> errors(graph.size());
    std::vector<int> odd(graph.size());
    odd[graph.start] = odd[graph.door] = 1;
    std::vector<std::pair<double, int>> order;
    for (const int edge : model.edges()) {
        const int variable = model.variable_of(edge);
        // Edges that are all but whole are not worth merging along.
        if (error_of(variable) > 0.01) order.emplace_back(-error_of(variable), edge);
        for (const int vertex : {Graph::tail(edge), graph.head(edge)}) {
            errors[vertex] += error_of(variable);
            odd[vertex] ^= program.value(variable) > 0.5 ? 1 : 0;
        }
    }
    std::ranges::sort(order);
    co_yield std::uint64_t{15} * graph.size();

    DisjointSets sets(graph.size());
    std::vector<int> has_cut(graph.size());
    for (const auto& [error, edge] : order) {
        int root = sets.root(Graph::tail(edge));
        int other = sets.root(graph.head(edge));
        if (root == other) continue;
        if (sets.size(root) < sets.size(other)) std::swap(root, other);
        for (const int vertex : sets.members(other)) {
            for (int direction = 0; direction < 4; ++direction) {
                const int next = graph.next(vertex, direction);
                if (next == no_vertex || sets.root(next) != root) continue;
                errors[root] -= 2 * error_of(model.variable_of(vertex, direction));
            }
        }
        co_yield std::uint64_t{4} * sets.size(other);
        sets.unite(root, other);
        errors[root] += errors[other];
        odd[root] ^= odd[other];
        has_cut[root] += has_cut[other];
        // A set that already holds two cuts gets no more: nested sets give long rows that say nearly the same.
        if (odd[root] == 0 || errors[root] > 1 - min_violation || has_cut[root] > 1) continue;

        ++has_cut[root];
        LinearProgram::Row row{.rhs = -1};
        for (const int variable : model.border_of(sets.members(root), [&](int at) { return sets.root(at) == root; })) {
            const bool is_used = program.value(variable) > 0.5;
            row.terms.push_back({variable, is_used ? 1 : -1});
            row.rhs += is_used ? 1 : 0;
        }
        cuts.push_back(std::move(row));
    }
}

} // namespace tempter
