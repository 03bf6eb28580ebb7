#include "teaching/random_puzzle.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <vector>

namespace tempter::teaching {
namespace {

/// More walls look more like a maze, but leave fewer ways to go.
constexpr double wall_share = 0.22;
/// A longer path makes a harder puzzle. On a large board it is capped by the sides, so that the answer stays quick.
constexpr int path_percent = 55;
constexpr int path_cells_per_side = 6;

/// The deepest branch of a depth-first search in random order, which ends early at `length` cells.
std::vector<int> wander(Board board, int start, std::size_t length, Random& random) {
    board.walls[start] = 1; // A visited cell becomes a wall of this copy.
    std::vector<int> branch{start};
    std::vector<int> deepest = branch;
    while (!branch.empty() && deepest.size() < length) {
        std::vector<int> open;
        for (const int next : board.neighbours(branch.back())) {
            if (next != no_cell) open.push_back(next);
        }
        if (open.empty()) {
            branch.pop_back();
            continue;
        }
        branch.push_back(random.pick(open));
        board.walls[branch.back()] = 1;
        if (branch.size() > deepest.size()) deepest = branch;
    }
    return deepest;
}

} // namespace

Puzzle random_puzzle(int rows, int cols, std::uint64_t seed) {
    Random random(seed);
    const int size = rows * cols;
    Board board{.rows = rows, .cols = cols, .walls = std::vector<std::uint8_t>(size)};
    const int wanted = std::max(2, std::min((size * path_percent + 50) / 100, path_cells_per_side * (rows + cols)));
    board.start = random.below(size);
    const std::vector<int> path = wander(board, board.start, wanted, random);
    board.door = path.back();

    const int length = static_cast<int>(path.size());
    const double chance = wall_share * size / std::max(1, size - length);
    for (std::uint8_t& wall : board.walls) wall = random.chance(chance) ? 1 : 0;
    for (const int cell : path) board.walls[cell] = 0;
    return {.board = board, .time = length - 1};
}

} // namespace tempter::teaching
