#include "teaching/puzzle_generator.hpp"

#include "core/random.hpp"
#include "teaching/pruner.hpp"
#include "tempter/counter.hpp"
#include "tempter/solver.hpp"

#include <bit>
#include <charconv>
#include <cstdlib>
#include <limits>

namespace tempter::teaching {
namespace {

struct Recipe {
    double walls; ///< Their share of the cells.
    int forks;    ///< For each hundred cells.
};

constexpr Recipe recipes[] = {{.walls = 0.3, .forks = 9}, {.walls = 0.24, .forks = 20}, {.walls = 0.18, .forks = 34}};

/// After this much work, the nearest puzzle so far will do.
constexpr std::uint64_t patience = 100'000'000;
/// After this many changes for each cell that bring it no nearer, a board is given up for a new one.
constexpr int stale = 5;
/// Each doubling of the number of longest paths is as bad as being this many forks out.
constexpr int cost_of_rivals = 3;
/// A board that takes more to count or to solve is passed over.
constexpr Limits board_limits{.work = 3'000'000};
constexpr std::size_t board_memory = std::size_t{8} << 20;

Board random_board(int side, double walls, Random& random) {
    Board board{.rows = side, .cols = side};
    while (!board.is_valid()) {
        board.walls.clear();
        for (int cell = 0; cell < board.size(); ++cell) board.walls.push_back(random.chance(walls) ? 1 : 0);
        board.start = random.below(board.size());
        board.door = random.below(board.size());
    }
    return board;
}

/// Moves the start or the door, or draws one cell again, so that the share of walls does not drift.
Board changed(const Board& board, double walls, Random& random) {
    for (;;) {
        Board next = board;
        const int cell = random.below(board.size());
        if (random.chance(0.15)) {
            (random.chance(0.5) ? next.start : next.door) = cell;
        } else {
            next.walls[cell] = random.chance(walls) ? 1 : 0;
        }
        if (next.is_valid() && next != board) return next;
    }
}

struct Candidate {
    Puzzle puzzle;
    bool unique = false;
    int miss = std::numeric_limits<int>::max(); ///< How far it is from what is wanted.
};

/// The board with its longest T. Nothing if its miss is more than `most_miss`, or if that T is also its shortest.
std::optional<Candidate> candidate_on(const Board& board, int wanted_forks, int most_miss, Budget& budget) {
    const std::vector<PathCount> counts = Counter(board, board_memory).count(budget).by_length;
    if (counts.size() < 2) return std::nullopt;
    const auto& [time, digits] = counts.back();
    unsigned paths = std::numeric_limits<unsigned>::max();
    std::from_chars(digits.data(), digits.data() + digits.size(), paths);
    int miss = cost_of_rivals * static_cast<int>(std::bit_width(paths - 1));
    if (miss > most_miss) return std::nullopt;

    const Answer answer = Solver(board, board_memory).solve(time, budget);
    if (answer.verdict != Verdict::yes) return std::nullopt;
    const Puzzle puzzle{.board = board, .time = time};
    miss += std::abs(forks_along(puzzle, answer.moves) - wanted_forks);
    if (miss > most_miss) return std::nullopt;
    return Candidate{.puzzle = puzzle, .unique = paths == 1, .miss = miss};
}

} // namespace

Task generate_puzzle(PuzzleRequest order, std::optional<Puzzle>& best) {
    const Recipe recipe = recipes[static_cast<int>(order.difficulty)];
    const int cells = order.side * order.side;
    const int wanted_forks = (recipe.forks * cells + 99) / 100;
    Random random(order.seed);
    best.reset();
    Candidate current;
    int least_miss = current.miss;
    int idle = 0;
    for (std::uint64_t work = 0; !best || (least_miss > 0 && work < patience);) {
        if (++idle > stale * cells) current = {};
        const Board& last = current.puzzle.board;
        const Board board =
            last.is_valid() ? changed(last, recipe.walls, random) : random_board(order.side, recipe.walls, random);
        Budget budget(board_limits);
        if (std::optional<Candidate> next = candidate_on(board, wanted_forks, current.miss, budget)) {
            if (next->miss < current.miss) idle = 0;
            current = std::move(*next);
        }
        if (current.unique && current.miss < least_miss) {
            least_miss = current.miss;
            best = current.puzzle;
        }
        budget.spend(100 * static_cast<std::uint64_t>(cells));
        work += budget.work();
        co_yield budget.work();
    }
}

int forks_along(const Puzzle& puzzle, std::string_view solution) {
    Pruner pruner(puzzle.board, RuleSet::only("reach"));
    const auto leads_to_door = [&](int cell) {
        pruner.enter(cell);
        const bool open = pruner.examine(cell, max_time).outcome == Outcome::open;
        pruner.leave(cell);
        return open;
    };
    int forks = 0;
    int at = puzzle.board.start;
    for (const char move : solution.substr(0, solution.size() - 1)) {
        pruner.enter(at);
        const int right = static_cast<int>(move_letters.find(move));
        const unsigned wrong = pruner.examine(at, max_time).exits & ~(1U << right);
        bool fork = false;
        for (int direction = 0; direction < 4; ++direction) {
            fork = fork || ((wrong >> direction & 1U) != 0 && leads_to_door(pruner.node().neighbours(at)[direction]));
        }
        forks += fork ? 1 : 0;
        at = pruner.node().neighbours(at)[right];
    }
    return forks;
}

} // namespace tempter::teaching
