// Boards past the reach of naive search, checked by what must hold between answers.
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "support/scope.hpp"
#include "tempter/counter.hpp"
#include "tempter/solver.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

struct Known {
    std::set<int> yes;
    std::set<int> not_no;
};

Known known_of(const Times& times) {
    Known known{.yes = naive::expand(times.yes), .not_no = naive::expand(times.unknown)};
    known.not_no.insert(known.yes.begin(), known.yes.end());
    return known;
}

Known known_of(const Board& board) {
    Budget budget({.work = 6'000'000});
    return known_of(Solver(board).times(budget));
}

Board large(Random& random) {
    return boards::scattered(random, random.between(14, 26), random.between(14, 26), 0.05 * random.between(1, 6));
}

/// The branch of a random depth-first tree that is longest, with most other cells walled. Returns its length.
int plant_path(Board& board, Random& random) {
    std::ranges::fill(board.walls, 0);
    std::vector<int> path{board.start};
    std::vector<int> longest;
    while (!path.empty()) {
        board.walls[path.back()] = 1;
        if (path.size() > longest.size()) longest = path;
        std::array<int, 4> around = board.neighbours(path.back());
        random.shuffle(around);
        const auto next = std::ranges::find_if(around, [](int cell) { return cell != no_cell; });
        if (next == around.end()) {
            path.pop_back();
        } else {
            path.push_back(*next);
        }
    }
    for (std::uint8_t& wall : board.walls) wall = random.chance(0.9) ? 1 : 0;
    for (const int cell : longest) board.walls[cell] = 0;
    board.door = longest.back();
    return static_cast<int>(longest.size()) - 1;
}

} // namespace

TEST_CASE("no T is YES one way round and NO another") {
    Random random(5);
    int complete = 0;
    for (int round = 0; round < scope::rounds(15); ++round) {
        const Board board = large(random);
        INFO(boards::show(board));
        const Known one = known_of(board);
        const Known other = known_of(boards::turned(board, round + 1));
        REQUIRE(naive::is_subset(one.yes, other.not_no));
        REQUIRE(naive::is_subset(other.yes, one.not_no));
        complete += !one.yes.empty() && one.yes == one.not_no ? 1 : 0;
    }
    CHECK(complete >= scope::rounds(10));
}

TEST_CASE("no T is YES with an extra wall and NO without it") {
    Random random(6);
    for (int round = 0; round < scope::rounds(12); ++round) {
        const Board board = large(random);
        INFO(boards::show(board));
        Board walled = board;
        while (walled == board || !walled.is_valid()) {
            walled = board;
            walled.walls[random.below(board.size())] = 1;
        }
        REQUIRE(naive::is_subset(known_of(walled).yes, known_of(board).not_no));
    }
}

TEST_CASE("a planted path's length is never NO") {
    Random random(7);
    for (int round = 0; round < scope::rounds(12); ++round) {
        Board board = large(random);
        const int length = plant_path(board, random);
        INFO(boards::show(board));
        REQUIRE(known_of(board).not_no.contains(length));
    }
}

TEST_CASE("the feasible times are the lengths that the counter finds, and each has a path") {
    Random random(8);
    for (int round = 0; round < scope::rounds(12); ++round) {
        const Board board = boards::scattered(random, 15, 15, 0.27);
        INFO(boards::show(board));
        Budget budget;
        std::set<int> lengths;
        for (const PathCount& count : Counter(board).count(budget).by_length) lengths.insert(count.length);
        Solver solver(board);
        REQUIRE(naive::expand(solver.times(budget).yes) == lengths);
        for (const int time : lengths) REQUIRE(naive::is_path(board, time, solver.solve(time, budget).moves));
    }
}

TEST_CASE("a large open board is walked whole, however far apart its last cells lie") {
    Board board = boards::open(128);
    board.door = board.size() - 2;
    Budget budget({.work = 100'000'000});
    const int time = board.size() - 1;
    CHECK(naive::is_path(board, time, Solver(board).solve(time, budget).moves));
}

TEST_CASE("work that is done in slices gives the same answers") {
    Random random(9);
    const Board board = boards::scattered(random, 20, 20, 0.15);
    Budget whole;
    Solver at_once(board);
    const Times times = at_once.times(whole);

    Solver sliced(board);
    int slices = 0;
    for (Known known = known_of(sliced.known_times()); known.yes != known.not_no; ++slices) {
        Budget slice({.work = 2000});
        known = known_of(sliced.times(slice));
        REQUIRE(naive::is_subset(known.yes, naive::expand(times.yes)));
        REQUIRE(naive::is_subset(naive::expand(times.yes), known.not_no));
    }
    CHECK(slices > 10);
    const int longest = times.yes.back().last;
    CHECK(sliced.solve(longest, whole).moves == at_once.solve(longest, whole).moves);
}

TEST_CASE("a budget that ends gives UNKNOWN, and the next one carries on") {
    const Board board = boards::open(40);
    Solver solver(board);
    Budget none({.work = 1});
    CHECK(solver.solve(1000, none).verdict == Verdict::unknown);
    CHECK_FALSE(solver.out_of_memory());
    Budget no_time({.seconds = 0});
    CHECK_FALSE(solver.times(no_time).unknown.empty());
    Budget plenty;
    CHECK(solver.solve(1000, plenty).verdict == Verdict::yes);
}

TEST_CASE("memory that runs out gives UNKNOWN, never a wrong answer") {
    Random random(10);
    const Board board = boards::scattered(random, 16, 16, 0.2);
    const Known truth = known_of(board);
    REQUIRE(truth.yes.size() > 20);
    for (std::size_t memory = 1000; memory < 2'000'000; memory *= 2) {
        Budget budget({.work = 1'000'000});
        const Known known = known_of(Solver(board, memory).times(budget));
        REQUIRE(naive::is_subset(known.yes, truth.not_no));
        REQUIRE(naive::is_subset(truth.yes, known.not_no));
    }
    Solver starved(board, 0);
    Budget plenty;
    CHECK(starved.solve(*truth.yes.rbegin(), plenty).verdict == Verdict::unknown);
    CHECK(starved.out_of_memory());
    CHECK(starved.solve(*truth.yes.rbegin() + 1, plenty).reason == Reason::parity);
    CHECK(!starved.out_of_memory());
}
