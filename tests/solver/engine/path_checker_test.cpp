// The path checker jumps over unchanged stretches. Here its verdicts are compared with a walk of every edge.
#include "engine/path_checker.hpp"
#include "support/boards.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

TEST_CASE("the path checker agrees with a plain walk, through thousands of changes") {
    constexpr int side = 10;
    const Graph graph = graph_of(boards::open(side));
    Random random(16);
    EdgeSet edges(graph, shortest_path(graph));
    PathChecker checker(graph);
    REQUIRE(checker.check_path(edges.path(), edges.size()));
    int passed = 0;
    for (int round = 0; round < 20'000; ++round) {
        // Toggling a square may reroute the path, fork it, or split off a loop. One edge fewer breaks it.
        const int corner = side * random.below(side - 1) + random.below(side - 1);
        std::vector toggled{graph.edge(corner, 2), graph.edge(corner, 3), graph.edge(corner + 1, 2),
                            graph.edge(corner + side, 3)};
        if (random.chance(0.1)) toggled.pop_back();
        EdgeSet changed = edges;
        for (const int edge : toggled) changed.toggle(edge);
        const bool is_path = changed.is_cover() && std::ssize(changed.path()) == changed.size() + 1;

        REQUIRE(PathChecker(checker).check_variant(toggled, changed.size()) == is_path);
        if (!is_path) continue;
        REQUIRE_FALSE(PathChecker(checker).check_variant(toggled, changed.size() + 2));
        REQUIRE(checker.check_variant(toggled, changed.size()));
        edges = changed;
        ++passed;
    }
    CHECK(passed > 2000);
}

TEST_CASE("the path checker refuses each kind of wrong path") {
    const Graph graph = graph_of(boards::open(3));
    PathChecker checker(graph);
    CHECK(checker.check_path({0, 1, 2, 5, 8}, 4));
    CHECK_FALSE(checker.check_path({0, 1, 2, 5, 8}, 6));
    for (const Path& path : {Path{1, 2, 5, 8}, {0, 1, 2, 5}, {0, 4, 8}, {0, 1, 4, 3, 0, 1, 2, 5, 8}}) {
        CHECK_FALSE(checker.check_path(path, static_cast<int>(path.size()) - 1));
    }
}
