#include "engine/trim.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// A depth-first tree from the start, with Hopcroft and Tarjan's low points.
struct Tree {
    std::vector<int> order; ///< The vertices as they were reached.
    std::vector<int> parent;
    std::vector<int> depth;
    std::vector<int> low; ///< The least depth that one edge from the vertex or its descendants reaches.
};

Tree depth_first_tree(const Graph& graph) {
    Tree tree{.order = {graph.start},
              .parent = std::vector<int>(graph.size(), no_vertex),
              .depth = std::vector<int>(graph.size(), unreached),
              .low = std::vector<int>(graph.size(), unreached)};
    std::vector<int> tried(graph.size());
    tree.depth[graph.start] = 0;
    for (int at = graph.start; at != no_vertex;) {
        if (tried[at] == 4) {
            const int parent = tree.parent[at];
            if (parent != no_vertex) tree.low[parent] = std::min(tree.low[parent], tree.low[at]);
            at = parent;
            continue;
        }
        const int next = graph.next(at, tried[at]++);
        if (next == no_vertex) continue;
        tree.low[at] = std::min(tree.low[at], tree.depth[next]);
        if (tree.depth[next] != unreached) continue;
        tree.order.push_back(next);
        tree.parent[next] = at;
        tree.depth[next] = tree.depth[at] + 1;
        at = next;
    }
    return tree;
}

struct Blocks {
    std::vector<int> cut_vertices; ///< The start, the cut vertices that every path passes, and the door.
    std::vector<int> part_of;      ///< -1 for the start and for useless vertices. A part's door counts in that part.
};

Blocks blocks_between_ends(const Graph& graph) {
    const Tree tree = depth_first_tree(graph);
    if (tree.depth[graph.door] == unreached) return {};

    // A vertex begins a new block if no edge from its subtree reaches above its parent. The block takes its number.
    std::vector<int> block(graph.size(), graph.start);
    for (const int vertex : tree.order) {
        const int parent = tree.parent[vertex];
        if (parent != no_vertex) block[vertex] = tree.low[vertex] >= tree.depth[parent] ? vertex : block[parent];
    }

    std::vector<int> cut_vertices{graph.door};
    while (cut_vertices.back() != graph.start) cut_vertices.push_back(tree.parent[block[cut_vertices.back()]]);
    std::ranges::reverse(cut_vertices);

    std::vector<int> part_of_block(graph.size(), -1);
    for (int part = 0; part + 1 < std::ssize(cut_vertices); ++part) part_of_block[block[cut_vertices[part + 1]]] = part;
    for (int& each : block) each = part_of_block[each];
    return {.cut_vertices = std::move(cut_vertices), .part_of = std::move(block)};
}

} // namespace

std::vector<Graph> trim(const Graph& graph) {
    const auto [cut_vertices, part_of] = blocks_between_ends(graph);
    if (cut_vertices.empty()) return {};
    std::vector<std::vector<int>> members(cut_vertices.size() - 1);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (part_of[vertex] >= 0) members[part_of[vertex]].push_back(vertex);
    }
    std::vector<Graph> parts;
    parts.reserve(members.size());
    for (std::size_t part = 0; part < members.size(); ++part) {
        members[part].insert(std::ranges::lower_bound(members[part], cut_vertices[part]), cut_vertices[part]);
        parts.push_back(subgraph(graph, members[part], cut_vertices[part], cut_vertices[part + 1]));
    }
    return parts;
}

Graph usable(const Graph& graph) {
    const auto [cut_vertices, part_of] = blocks_between_ends(graph);
    if (cut_vertices.empty()) return {};
    std::vector<int> subset;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (part_of[vertex] >= 0 || vertex == graph.start) subset.push_back(vertex);
    }
    return subgraph(graph, subset, graph.start, graph.door);
}

Graph within_reach(const Graph& graph, int moves) {
    // No path passes through its own ends.
    const std::vector<int> from_start = distances_from(graph, graph.start, graph.door);
    const std::vector<int> to_door = distances_from(graph, graph.door, graph.start);
    std::vector<int> subset;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (from_start[vertex] + to_door[vertex] <= moves) subset.push_back(vertex);
    }
    return usable(subgraph(graph, subset, graph.start, graph.door));
}

} // namespace tempter
