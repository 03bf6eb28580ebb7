#include "stages/search.hpp"

namespace tempter {

Task search(Facts& facts) {
    const Graph& graph = facts.graph();
    const std::vector<int> to_door = distances_from(graph, graph.door);
    std::vector<int> tried(graph.size()); // Directions tried; not 0 for a vertex on the path.
    Path path{graph.start};
    while (!path.empty() && !facts.open().empty()) {
        co_yield 2;
        const int at = path.back();
        const int moves = static_cast<int>(path.size()) - 1;
        if (at == graph.door && facts.open().contains(moves) && !facts.add_path(path)) co_return;
        if (at == graph.door || tried[at] == 4 || moves + to_door[at] > facts.open().max()) {
            tried[at] = 0;
            path.pop_back();
        } else if (const int next = graph.next(at, tried[at]++); next != no_vertex && tried[next] == 0) {
            path.push_back(next);
        }
    }
    for (const Run& run : facts.open().runs()) facts.rule_out(run);
}

} // namespace tempter
