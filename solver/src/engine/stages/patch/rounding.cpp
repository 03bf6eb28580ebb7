#include "engine/stages/patch/rounding.hpp"

namespace tempter {
namespace {

void add_likely_edges(const FractionalSolution& fractional, Random& random, EdgeSet& edges) {
    const Graph& graph = edges.graph();
    std::array<std::vector<int>, FractionalSolution::one + 1> by_value;
    for (int edge = 0; edge < graph.edge_limit(); ++edge) {
        if (graph.has_edge(edge)) by_value[fractional.edges[edge]].push_back(edge);
    }
    const auto has_room = [&](int vertex) {
        return fractional.vertices[vertex] >= FractionalSolution::one / 2 &&
               std::popcount(edges.at(vertex)) < edges.full_degree(vertex);
    };
    // Edges below 1/8 are left out. Taking them would leave fewer loose ends, but a cover further from the solution.
    for (int value = FractionalSolution::one; value >= FractionalSolution::one / 8; --value) {
        random.shuffle(by_value[value]);
        for (const int edge : by_value[value]) {
            if (has_room(Graph::tail(edge)) && has_room(graph.head(edge))) edges.toggle(edge);
        }
    }
}

Task join_loose_ends(AlternatingTrailSearch& trail_search, int node_limit, EdgeSet& edges) {
    for (int vertex = 0; vertex < edges.graph().size(); ++vertex) {
        if (!edges.is_loose_end(vertex)) continue;
        co_await trail_search.find(
            edges, {.origin = vertex, .direction = AlternatingTrailSearch::any_direction, .node_limit = node_limit});
        for (const int edge : trail_search.trail()) edges.toggle(edge);
    }
}

} // namespace

Task round_to_cover(const FractionalSolution& fractional, AlternatingTrailSearch& trail_search, Random& random,
                    EdgeSet& edges) {
    add_likely_edges(fractional, random, edges);
    co_yield std::uint64_t{20} * edges.graph().size();
    // Growing limits pair near ends first, so that no long trail takes an end that had a partner close by.
    for (const int node_limit : {20, 320, 5120, AlternatingTrailSearch::long_node_limit})
        co_await join_loose_ends(trail_search, node_limit, edges);
}

} // namespace tempter
