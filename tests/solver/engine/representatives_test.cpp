#include "engine/frontier/decompose.hpp"
#include "engine/frontier/representatives.hpp"
#include "engine/frontier/tables.hpp"
#include "engine/trim.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

using Partners = std::vector<int>;

void add_pairings(Partners partners, std::vector<Partners>& all) {
    const int first = static_cast<int>(std::ranges::find(partners, -1) - partners.begin());
    if (first == std::ssize(partners)) all.push_back(partners);
    for (int other = first + 1; other < std::ssize(partners); ++other) {
        if (partners[other] != -1) continue;
        partners[first] = other;
        partners[other] = first;
        add_pairings(partners, all);
        partners[other] = -1;
    }
}

State state_of(const Partners& partners) {
    State state = 0;
    State mark = label::first_pair;
    for (int end = 0; end < std::ssize(partners); ++end) {
        if (partners[end] < end) continue;
        state |= mark << (4 * end) | mark << (4 * partners[end]);
        ++mark;
    }
    return state;
}

bool make_one_cycle(const Partners& a, const Partners& b) {
    std::set<int> seen;
    for (int at = 0; seen.insert(at).second; at = b[a[at]]) seen.insert(a[at]);
    return seen.size() == a.size();
}

Partners random_pairing(int ends, Random& random) {
    std::vector<int> order(ends);
    for (int end = 0; end < ends; ++end) std::swap(order[end] = end, order[random.below(end + 1)]);
    Partners partners(ends);
    for (int place = 0; place < ends; ++place) partners[order[place]] = order[place ^ 1];
    return partners;
}

/// Gives the pairings random lengths, and returns how many represent them.
std::size_t check_representatives(const std::vector<Partners>& pairings, Random& random) {
    std::vector<State> states;
    std::vector<Longest> values;
    for (const Partners& partners : pairings) {
        states.push_back(state_of(partners));
        values.push_back({random.below(1000)});
    }
    const std::vector<Longest> lengths = values;
    std::uint64_t work = 0;
    states.resize(Representatives().select(states, values, work));

    for (const Partners& rest : pairings) {
        int longest = -1;
        int longest_kept = -1;
        for (std::size_t i = 0; i < pairings.size(); ++i) {
            if (!make_one_cycle(pairings[i], rest)) continue;
            longest = std::max(longest, lengths[i].length);
            if (std::ranges::count(states, state_of(pairings[i])) > 0)
                longest_kept = std::max(longest_kept, lengths[i].length);
        }
        REQUIRE(longest_kept == longest);
    }
    return states.size();
}

} // namespace

TEST_CASE("whatever completes the 105 pairings of eight ends, the longest that fits is among 8 representatives") {
    std::vector<Partners> pairings;
    add_pairings(Partners(8, -1), pairings);
    Random random(31);
    for (int round = 0; round < 20; ++round) REQUIRE(check_representatives(pairings, random) == 8);
}

TEST_CASE("pairings of sixteen ends, which fill both words of a vector, have 128 representatives") {
    Random random(33);
    std::vector<Partners> pairings(250);
    for (Partners& partners : pairings) partners = random_pairing(16, random);
    CHECK(check_representatives(pairings, random) == 128);
}

TEST_CASE("the sweep on representatives finds the longest of all lengths, wherever the ends are") {
    Random random(32);
    for (int round = 0; round < 40; ++round) {
        // Lattices have many ends on a frontier, and few ways to do as well.
        Board board = boards::scattered(random, random.between(11, 14), random.between(11, 14), 0.04);
        for (int cell = 0; cell < board.size(); ++cell) {
            if ((2 * (cell / board.cols) + cell % board.cols) % 5 == round % 5) board.walls[cell] = 1;
        }
        board.walls[board.start] = board.walls[board.door] = 0;
        const Graph graph = usable(graph_of(board));
        if (graph.size() == 0) continue;
        INFO(boards::show(board));

        Memory memory{default_memory};
        Lease lease(memory);
        Budget budget;
        std::optional<BranchDecomposition> decomposition;
        decompose(graph, lease, decomposition).run(budget);
        Tables<AllLengths> all(decomposition.value(), memory, Tables<AllLengths>::Keep::root);
        Tables<Longest> longest(*decomposition, memory, Tables<Longest>::Keep::all);
        all.fill().run(budget);
        longest.fill().run(budget);
        REQUIRE(longest.result().length == all.result().max());

        EdgeSet edges(graph);
        longest.trace(longest.result().length, edges).run(budget);
        Path cells = edges.path();
        for (int& vertex : cells) vertex = graph.vertices[vertex].cell;
        REQUIRE(naive::is_path(board, all.result().max(), moves_along(board, cells)));
    }
}
