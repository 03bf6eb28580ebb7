// A cover keeps track of its loops by shortcuts. Here they are found by looking at every vertex.
#include "engine/stages/patch/alternating_trail_search.hpp"
#include "engine/stages/patch/cover.hpp"
#include "engine/trim.hpp"
#include "support/boards.hpp"

#include <catch2/catch_test_macros.hpp>

#include <set>

using namespace tempter;

namespace {

using Vertices = std::set<int>;

Vertices connected_to(const EdgeSet& edges, int first) {
    Vertices reached{first};
    for (std::vector<int> waiting{first}; !waiting.empty();) {
        const int vertex = waiting.back();
        waiting.pop_back();
        for (int direction = 0; direction < 4; ++direction) {
            const int next = edges.graph().next(vertex, direction);
            if (edges.has(vertex, direction) && reached.insert(next).second) waiting.push_back(next);
        }
    }
    return reached;
}

void require_true_loops(Cover& cover) {
    const Graph& graph = cover.edges().graph();
    REQUIRE(cover.edges().is_cover());
    Vertices covered = connected_to(cover.edges(), graph.start);
    REQUIRE(std::ssize(covered) == cover.path_size() + 1);
    for (const Cover::Loop& loop : cover.loops()) {
        const Vertices members = connected_to(cover.edges(), loop.vertex);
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
    const FractionalSolution fractional{
        .vertices = std::vector(graph.size(), FractionalSolution::one),
        .edges = std::vector<FractionalSolution::Value>(graph.edge_limit(), FractionalSolution::one / 2)};
    AlternatingTrailSearch trail_search(graph, fractional, random);
    Cover cover(EdgeSet(graph, shortest_path(graph)));
    Cover::Checkpoint checkpoint = cover.checkpoint();
    int with_loops = 0;
    for (int round = 0; round < 2000; ++round) {
        Budget budget;
        trail_search.find(cover.edges(), {random.below(graph.size()), random.below(4), 300}).run(budget);
        cover.toggle(trail_search.trail());
        if (random.chance(0.2)) cover.roll_back(checkpoint);
        if (random.chance(0.3)) checkpoint = cover.checkpoint();
        require_true_loops(cover);
        with_loops += cover.loops().empty() ? 0 : 1;
    }
    CHECK(with_loops > 500);
}
