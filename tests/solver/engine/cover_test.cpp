// A cover keeps track of its loops by shortcuts. Here they are found by looking at every vertex.
#include "engine/stages/mend/alternating_trail_search.hpp"
#include "engine/stages/mend/cover.hpp"
#include "engine/trim.hpp"
#include "support/boards.hpp"

#include <catch2/catch_test_macros.hpp>

#include <set>

using namespace tempter;

namespace {

using Vertices = std::set<int>;

Vertices linked_to(const EdgeSet& links, int first) {
    Vertices reached{first};
    for (std::vector<int> waiting{first}; !waiting.empty();) {
        const int vertex = waiting.back();
        waiting.pop_back();
        for (int direction = 0; direction < 4; ++direction) {
            const int next = links.graph().next(vertex, direction);
            if (links.has(vertex, direction) && reached.insert(next).second) waiting.push_back(next);
        }
    }
    return reached;
}

void require_true_loops(Cover& cover) {
    const Graph& graph = cover.links().graph();
    REQUIRE(cover.links().is_cover());
    Vertices covered = linked_to(cover.links(), graph.start);
    REQUIRE(std::ssize(covered) == cover.path_size() + 1);
    for (const Cover::Loop& loop : cover.loops()) {
        const Vertices members = linked_to(cover.links(), loop.vertex);
        REQUIRE(!covered.contains(loop.vertex));
        covered.insert(members.begin(), members.end());

        Vertices walked;
        for (int steps = 0; steps < loop.size; ++steps) walked.insert(cover.along(loop, steps));
        REQUIRE(walked == members);
        REQUIRE(std::ssize(members) == loop.size);

        std::multiset<int> outside;
        for (const int member : members) {
            for (const int next : graph.vertices[member].next) {
                if (next != no_vertex && !members.contains(next)) outside.insert(next);
            }
        }
        std::multiset<int> exits;
        for (const Cover::Exit& exit : cover.exits(loop)) exits.insert(graph.next(exit.vertex, exit.direction));
        REQUIRE(exits == outside);
    }
    REQUIRE(std::ssize(covered) == cover.size() + 1);
}

} // namespace

TEST_CASE("a cover knows its loops through any changes, and their undoing") {
    Random random(15);
    const Graph graph = usable(graph_of(boards::scattered(random, 16, 16, 0.05)));
    const FractionalSolution advice{
        .vertices = std::vector(graph.size(), FractionalSolution::certain),
        .edges = std::vector<FractionalSolution::Odds>(graph.edge_limit(), FractionalSolution::certain / 2)};
    AlternatingTrailSearch router(graph, advice, random);
    Cover cover(EdgeSet(graph, shortest_path(graph)));
    Cover::Mark mark = cover.mark();
    int with_loops = 0;
    for (int round = 0; round < 2000; ++round) {
        Budget budget;
        router.route(cover.links(), {random.below(graph.size()), random.below(4), 300}).run(budget);
        cover.toggle(router.trail());
        if (random.chance(0.2)) cover.go_back_to(mark);
        if (random.chance(0.3)) mark = cover.mark();
        require_true_loops(cover);
        with_loops += cover.loops().empty() ? 0 : 1;
    }
    CHECK(with_loops > 500);
}
