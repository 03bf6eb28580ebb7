#include "engine/frontier/branch_decomposition.hpp"

#include <algorithm>
#include <array>

namespace tempter {
namespace {

/// The estimated number of states for a frontier of each weight. A vertex weighs 4, which multiplies the states by
/// 1.245^4 = 2.4, or 5 if it has two edges on each side and so can be in more states.
constexpr std::array<double, 640> growth = [] {
    std::array<double, 640> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 1.245;
    return powers;
}();

int weight_of(const Frontier& frontier) {
    int weight = 0;
    for (const FrontierVertex& each : frontier) weight += each.inside > 1 && each.outside() > 1 ? 5 : 4;
    return weight;
}

double table_size(int weight) {
    return growth[std::min<std::size_t>(weight, growth.size() - 1)];
}

} // namespace

void merge_frontiers(const Frontier& a, const Frontier& b, Frontier& merged) {
    merged.clear();
    auto in_a = a.begin();
    auto in_b = b.begin();
    while (in_a != a.end() && in_b != b.end()) {
        if (in_a->vertex != in_b->vertex) {
            merged.push_back(in_a->vertex < in_b->vertex ? *in_a++ : *in_b++);
            continue;
        }
        FrontierVertex shared = *in_a++;
        shared.inside += in_b++->inside;
        if (shared.outside() > 0) merged.push_back(shared);
    }
    merged.insert(merged.end(), in_a, a.end());
    merged.insert(merged.end(), in_b, b.end());
}

double join_cost(const Frontier& a, const Frontier& b, const Frontier& merged) {
    // Pairs of states are tried only if they agree on the vertices that leave the frontier.
    const int closed = static_cast<int>(a.size() + b.size() - merged.size()) / 2;
    return table_size(weight_of(a) + weight_of(b) - 2 * closed) / 2 + 2 * table_size(weight_of(merged));
}

BranchDecomposition BranchDecomposition::leaves_of(const Graph& graph) {
    BranchDecomposition decomposition;
    decomposition.nodes.reserve(std::size_t{4} * graph.size());
    const auto with_one_edge = [&](int vertex) {
        const int degree = graph.degree(vertex) + (graph.is_end(vertex) ? 1 : 0);
        return FrontierVertex{.vertex = vertex, .inside = 1, .degree = static_cast<std::uint8_t>(degree)};
    };
    for (int edge = 0; edge < graph.edge_limit(); ++edge) {
        if (!graph.has_edge(edge)) continue;
        decomposition.nodes.push_back(
            {.edge = edge, .frontier = {with_one_edge(Graph::tail(edge)), with_one_edge(graph.head(edge))}});
    }
    for (const int end : {graph.start, graph.door}) decomposition.nodes.push_back({.frontier = {with_one_edge(end)}});
    return decomposition;
}

int BranchDecomposition::join(int left, int right) {
    Node parent{.left = left, .right = right};
    parent.frontier.reserve(nodes[left].frontier.size() + nodes[right].frontier.size());
    merge_frontiers(nodes[left].frontier, nodes[right].frontier, parent.frontier);
    nodes.push_back(std::move(parent));
    return static_cast<int>(nodes.size()) - 1;
}

double BranchDecomposition::cost_at(int node) const {
    const Node& at = nodes[node];
    return at.is_leaf() ? 0 : join_cost(nodes[at.left].frontier, nodes[at.right].frontier, at.frontier);
}

double BranchDecomposition::cost() const {
    double cost = 0;
    for (int node = 0; node < std::ssize(nodes); ++node) cost += cost_at(node);
    return cost;
}

int BranchDecomposition::width() const {
    std::size_t width = 0;
    for (const Node& node : nodes) width = std::max(width, node.frontier.size());
    return static_cast<int>(width);
}

std::vector<int> BranchDecomposition::bottom_up() const {
    std::vector<int> order;
    for (std::vector<int> stack{static_cast<int>(nodes.size()) - 1}; !stack.empty();) {
        order.push_back(stack.back());
        stack.pop_back();
        const Node& node = nodes[order.back()];
        if (!node.is_leaf()) stack.insert(stack.end(), {node.left, node.right});
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace tempter
