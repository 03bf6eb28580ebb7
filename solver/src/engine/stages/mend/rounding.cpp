#include "engine/stages/mend/rounding.hpp"

namespace tempter {
namespace {

void add_likely_edges(const FractionalSolution& advice, Random& random, EdgeSet& links) {
    const Graph& graph = links.graph();
    std::array<std::vector<int>, FractionalSolution::certain + 1> by_odds;
    for (int edge = 0; edge < graph.edge_limit(); ++edge) {
        if (graph.has_edge(edge)) by_odds[advice.edges[edge]].push_back(edge);
    }
    const auto has_room = [&](int vertex) {
        return advice.vertices[vertex] >= FractionalSolution::certain / 2 &&
               std::popcount(links.at(vertex)) < links.full_degree(vertex);
    };
    for (int odds = FractionalSolution::certain; odds >= FractionalSolution::certain / 8; --odds) {
        random.shuffle(by_odds[odds]);
        for (const int edge : by_odds[odds]) {
            if (has_room(Graph::tail(edge)) && has_room(graph.head(edge))) links.toggle(edge);
        }
    }
}

Task tie_loose_ends(AlternatingTrailSearch& router, int reach, EdgeSet& links) {
    for (int vertex = 0; vertex < links.graph().size(); ++vertex) {
        if (!links.is_loose_end(vertex)) continue;
        co_await router.route(links,
                              {.origin = vertex, .direction = AlternatingTrailSearch::any_direction, .reach = reach});
        for (const int edge : router.trail()) links.toggle(edge);
    }
}

} // namespace

Task round_advice(const FractionalSolution& advice, AlternatingTrailSearch& router, Random& random, EdgeSet& links) {
    add_likely_edges(advice, random, links);
    co_yield std::uint64_t{20} * links.graph().size();
    for (const int reach : {20, 320, 5120, AlternatingTrailSearch::long_reach})
        co_await tie_loose_ends(router, reach, links);
}

} // namespace tempter
