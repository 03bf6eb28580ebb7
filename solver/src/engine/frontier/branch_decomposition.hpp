// The order in which the sweep puts a graph together: a binary tree whose leaves are the edges. Each node stands for
// the edges below it, and its frontier is the vertices that have an edge both there and elsewhere. The sweep's cost is
// exponential in the size of the frontiers, so a good tree matters more than anything else.
#pragma once

#include "core/graph.hpp"

#include <vector>

namespace tempter {

struct FrontierVertex {
    int vertex;
    std::uint8_t inside; ///< How many of its edges are below the node.
    std::uint8_t degree; ///< How many it has. The start and the door each have one more, which leads nowhere.

    [[nodiscard]] int outside() const { return degree - inside; }
};

/// Ascending by vertex.
using Frontier = std::vector<FrontierVertex>;

/// The most that a state's 64 bits can describe.
inline constexpr int max_frontier = 16;

/// The frontier of two sets of edges taken together.
void merge_frontiers(const Frontier& a, const Frontier& b, Frontier& merged);

/// An estimate of the work of joining the tables of two frontiers into that of a third.
[[nodiscard]] double join_cost(const Frontier& a, const Frontier& b, const Frontier& merged);

struct BranchDecomposition {
    static constexpr int none = -1;

    struct Node {
        int left = none; ///< `none` in a leaf.
        int right = none;
        int edge = none; ///< A leaf's edge; `none` for the extra edge of the start or the door.
        Frontier frontier;

        [[nodiscard]] bool is_leaf() const { return left == none; }
    };

    std::vector<Node> nodes; ///< The root is the last.

    /// The leaves, not yet joined.
    static BranchDecomposition leaves_of(const Graph& graph);

    /// Adds the parent of two nodes, and returns it.
    int join(int left, int right);

    [[nodiscard]] double cost_at(int node) const;
    [[nodiscard]] double cost() const;
    [[nodiscard]] int width() const;

    /// The nodes, each after its children.
    [[nodiscard]] std::vector<int> bottom_up() const;
};

} // namespace tempter
