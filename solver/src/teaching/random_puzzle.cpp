#include "teaching/random_puzzle.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

namespace tempter::teaching {
namespace {

/// Of all cells. With more, the path is the only corridor; with fewer, the board is a bare room.
constexpr double wall_share = 0.22;
/// The share of the cells that the path aims at. A longer one leaves the walls too little room.
constexpr int path_percent = 55;
/// The most cells of path for each row and column, so that a large board's path can still be followed by eye.
constexpr int path_cells_per_line = 6;

/// The deepest branch of a depth-first search in random order, which ends early at `length` cells.
std::vector<int> random_path(Board unvisited, int start, int length, Random& random) {
    std::vector<int> branch = {start};
    std::vector<int> deepest = branch;
    unvisited.walls[start] = 1;
    while (!branch.empty() && std::ssize(deepest) < length) {
        std::vector<int> exits;
        for (const int next : unvisited.neighbours(branch.back())) {
            if (next != no_cell) exits.push_back(next);
        }
        if (exits.empty()) {
            branch.pop_back();
            continue;
        }
        branch.push_back(random.pick(exits));
        unvisited.walls[branch.back()] = 1;
        if (branch.size() > deepest.size()) deepest = branch;
    }
    return deepest;
}

} // namespace

Puzzle random_solvable_puzzle(int rows, int cols, std::uint64_t seed) {
    Random random(seed);
    Board board{.rows = rows, .cols = cols};
    board.walls.resize(board.size());
    board.start = random.below(board.size());
    const int length = std::clamp((board.size() * path_percent + 50) / 100, 2, path_cells_per_line * (rows + cols));
    const std::vector<int> path = random_path(board, board.start, length, random);
    const int path_cells = static_cast<int>(path.size());
    board.door = path.back();

    const double wall_chance = wall_share * board.size() / std::max(1, board.size() - path_cells);
    for (std::uint8_t& wall : board.walls) wall = random.chance(wall_chance) ? 1 : 0;
    for (const int cell : path) board.walls[cell] = 0;
    return {.board = board, .time = path_cells - 1};
}

} // namespace tempter::teaching
