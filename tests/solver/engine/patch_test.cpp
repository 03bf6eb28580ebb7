// The patch stage's restart from the fractional solution, which it reaches only once relax has published one.
#include "core/edge_set.hpp"
#include "engine/stages/patch/patch.hpp"
#include "support/boards.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

constexpr int side = 21;

/// The path that runs along each of the first `rows` rows in turn, an odd number, and then down the right side.
Path zigzag(int rows) {
    Path path;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < side; ++col) path.push_back(row * side + (row % 2 == 0 ? col : side - 1 - col));
    }
    while (path.back() < side * side - 1) path.push_back(path.back() + side);
    return path;
}

/// Runs the stage as if the linear program's solution were the edges `solution`, with the longer `zigzag(9)` on record.
/// Returns the shortest path on record, other than the graph's shortest. Rerouting never shortens a path, so that is
/// the worst result of a restart.
Path patch_towards(const EdgeSet& solution, int version) {
    const Graph& graph = solution.graph();
    Memory memory{default_memory};
    Facts facts(graph, memory);
    facts.add_path(zigzag(9));
    FractionalSolution& fractional = facts.fractional_solution();
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        fractional.vertices[vertex] = solution.at(vertex) != 0 ? FractionalSolution::one : 0;
    }
    for (int edge = 0; edge < graph.edge_limit(); ++edge) {
        fractional.edges[edge] = solution.has(edge) ? FractionalSolution::one : 0;
    }
    fractional.version = version;
    Budget budget({.work = 200'000});
    patch(facts).run(budget);
    REQUIRE(facts.check_paths());
    return facts.path(facts.found_at_least(facts.shortest() + 2));
}

} // namespace

TEST_CASE("patch restarts from the fractional solution") {
    const Graph graph = graph_of(boards::open(side));
    const Path path = zigzag(7);
    EdgeSet solution(graph, path);

    SECTION("a solution that is a path is taken as it is") {
        CHECK(patch_towards(solution, 1) == path);
    }
    SECTION("not before relax has published one") {
        CHECK(patch_towards(solution, 0) == zigzag(9));
    }
    SECTION("its loose ends are joined") {
        for (int row = 1; row < 7; row += 2) solution.toggle(row * side + 7, 3);
        REQUIRE_FALSE(solution.is_cover());
        CHECK(patch_towards(solution, 1).size() == path.size());
    }
    SECTION("its loops are merged into the path") {
        // Toggling a square between two rows cuts off the bend that joins them, as a loop.
        for (int row = 0; row < 6; row += 2) {
            const int corner = row * side + 5;
            for (const int edge : {graph.edge(corner, 2), graph.edge(corner, 3), graph.edge(corner + 1, 2),
                                   graph.edge(corner + side, 3)}) {
                solution.toggle(edge);
            }
        }
        REQUIRE(solution.is_cover());
        REQUIRE(solution.path().size() < path.size() - 60);
        CHECK(patch_towards(solution, 1).size() == path.size());
    }
}
