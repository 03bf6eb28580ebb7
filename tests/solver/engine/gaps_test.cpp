// The solver must never lose to plain search: depth first, with a breadth-first search at each step.
#include "engine/trim.hpp"
#include "support/boards.hpp"
#include "support/scope.hpp"
#include "tempter/solver.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

class PlainSearch {
public:
    PlainSearch(Board board, int most_nodes) : board_(std::move(board)), most_nodes_(most_nodes) {}

    Verdict decide(int time) {
        const bool found = search(board_.start, time);
        return nodes_ > most_nodes_ ? Verdict::unknown : found ? Verdict::yes : Verdict::no;
    }

    [[nodiscard]] int nodes() const { return nodes_; }

private:
    [[nodiscard]] bool is_within(int from, int moves) const {
        std::vector<int> distance(board_.size(), -1);
        std::vector<int> queue{from};
        distance[from] = 0;
        for (std::size_t done = 0; done < queue.size(); ++done) {
            for (const int next : board_.neighbours(queue[done])) {
                if (next == no_cell || distance[next] >= 0) continue;
                distance[next] = distance[queue[done]] + 1;
                queue.push_back(next);
            }
        }
        return distance[board_.door] >= 0 && distance[board_.door] <= moves;
    }

    bool search(int cell, int moves) {
        if (++nodes_ > most_nodes_) return false;
        if (cell == board_.door) return moves == 0;
        if (!is_within(cell, moves)) return false;
        board_.walls[cell] = 1;
        const bool found = std::ranges::any_of(board_.neighbours(cell),
                                               [&](int next) { return next != no_cell && search(next, moves - 1); });
        board_.walls[cell] = 0;
        return found;
    }

    Board board_;
    int most_nodes_;
    int nodes_ = 0;
};

/// A hall too wide to sweep, behind a lane along two to four of its sides. The lane has a few gates, and holds the
/// ends.
Board hall_with_lane(Random& random) {
    Board board =
        boards::scattered(random, random.between(15, 24), random.between(15, 24), random.pick(std::array{0.0, 0.05}));
    const int sides = random.between(2, 4);
    std::vector<int> fence;
    for (int cell = 0; cell < board.size(); ++cell) {
        const int row = cell / board.cols;
        const int col = cell % board.cols;
        const std::array depths{row, col, board.rows - 1 - row, board.cols - 1 - col};
        const int depth = *std::min_element(depths.begin(), depths.begin() + sides);
        if (depth <= 1) board.walls[cell] = depth;
        if (depth == 1) fence.push_back(cell);
    }
    for (int gates = random.between(2, 4); gates > 0; --gates) board.walls[random.pick(fence)] = 0;
    board.start = random.below(board.cols);
    board.door = (board.start + random.between(1, board.cols - 1)) % board.cols;
    return boards::turned(board, random.below(16));
}

} // namespace

TEST_CASE("what plain search decides in n nodes, the solver decides in 400 (n + 10) steps of work a cell") {
    // A node of the plain search costs about one step a cell. The solver's costs six, and gets one turn in some forty.
    constexpr int multiple = 400;
    Random random(21);
    int refuted_in_gaps = 0;
    for (int round = 0; round < scope::rounds(30); ++round) {
        const Board board = hall_with_lane(random);
        const Path shortest = shortest_path(graph_of(board));
        for (int time = static_cast<int>(shortest.size()) + 1; !shortest.empty() && time < 80;
             time += 2 * random.between(1, 6)) {
            PlainSearch plain(board, 500);
            const Verdict expected = plain.decide(time);
            if (expected == Verdict::unknown) continue;
            INFO(boards::show(board) << " T=" << time << " nodes=" << plain.nodes());
            Budget budget({.work = std::uint64_t{multiple} * (plain.nodes() + 10) * board.size()});
            const Answer answer = Solver(board).solve(time, budget);
            REQUIRE(answer.verdict == expected);
            refuted_in_gaps += answer.reason == Reason::exhausted ? 1 : 0;
        }
    }
    CHECK(refuted_in_gaps > scope::rounds(50));
}

TEST_CASE("a hall is out of reach if the only short way to it is through the door") {
    std::string rows = "......SD......./.XXXXXXXXXXX.XX/";
    for (int row = 0; row < 10; ++row) rows += ".X............./";
    const Board board = boards::parse(rows + ".............../.X............./...............");
    CHECK(within_reach(graph_of(board), 33).size() == 2);
    Budget budget({.work = 1'000'000});
    CHECK(Solver(board).solve(33, budget).verdict == Verdict::no);
}

TEST_CASE("one hard length at the bottom of a gap does not hold up those above it") {
    // The longest path through the yard has 73 moves, and the shortest by the lane has 81.
    std::string rows = "...........D......../.X..X..X..X.XXXXXXX./............XXXXXXX./............XXXXXXX./"
                       ".X..X..X..X.XXXXXXX./............XXXXXXX./S...........XXXXXXX./.XXXXXXXXXXXXXXXXXX./";
    for (int bend = 0; bend < 2; ++bend)
        rows += ".......X............/XXXXXX.X............/.......X............/.XXXXXXX............/";
    rows += ".......X............/XXXXXX.X............/..................../XXXXXXXX............";
    Budget budget({.work = 10'000'000});
    const Times times = Solver(boards::parse(rows)).times(budget);
    for (const Run& run : times.unknown) CHECK((run.last < 77 || run.first > 79));
    for (const Run& run : times.yes) CHECK((run.last < 75 || run.first > 79));
}
