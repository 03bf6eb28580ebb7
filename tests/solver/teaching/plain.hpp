// The classroom search, written plainly: recursion on sets of cells, sharing nothing with solver/src/teaching/.
#pragma once

#include "core/random.hpp"
#include "support/boards.hpp"
#include "tempter/board.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace plain {

using Cell = std::pair<int, int>;

inline tempter::Puzzle puzzle_of(std::string rows, int time) {
    return {.board = boards::parse(std::move(rows)), .time = time};
}

inline tempter::Puzzle random_puzzle(tempter::Random& random, int most_rows, int most_cols) {
    tempter::Board board{.rows = random.between(1, most_rows), .cols = random.between(2, most_cols)};
    while (!board.is_valid()) {
        board.walls.assign(board.size(), 0);
        for (auto& wall : board.walls) wall = random.chance(0.18) ? 1 : 0;
        board.start = random.below(board.size());
        board.door = random.below(board.size());
    }
    return {.board = board, .time = random.below(board.size() + 1)};
}

struct Search {
    std::vector<std::vector<int>> trace; ///< The path after each step.
    std::uint64_t nodes = 0;
    bool escaped = false;

    Search(const tempter::Puzzle& puzzle, unsigned rules)
        : rules_(rules), cols_(puzzle.board.cols), door_(puzzle.board.door / cols_, puzzle.board.door % cols_) {
        for (int cell = 0; cell < puzzle.board.size(); ++cell) {
            if (puzzle.board.walls[cell] == 0) free_.insert({cell / cols_, cell % cols_});
        }
        visit({puzzle.board.start / cols_, puzzle.board.start % cols_}, puzzle.time);
    }

private:
    enum Rule : std::uint8_t { parity = 1, distance = 2, cells = 4, reach = 8, dead_ends = 16, colours = 32 };

    [[nodiscard]] bool on(Rule rule) const { return (rules_ & rule) != 0; }
    static int apart(Cell a, Cell b) { return std::abs(a.first - b.first) + std::abs(a.second - b.second); }

    void visit(Cell at, int left) {
        ++nodes;
        free_.erase(at);
        path_.push_back(at.first * cols_ + at.second);
        trace.push_back(path_);
        escaped = at == door_ && left == 0;
        const std::set<Cell> seen = at == door_ || left == 0 ? std::set<Cell>{} : worth_trying(at, left);
        const auto [row, col] = at;
        for (const Cell& next : {Cell{row - 1, col}, Cell{row, col - 1}, Cell{row + 1, col}, Cell{row, col + 1}}) {
            if (!seen.contains(next)) continue;
            visit(next, left - 1);
            if (escaped) return;
            trace.push_back(path_);
        }
        path_.pop_back();
        free_.insert(at);
    }

    /// Empty for a cut.
    [[nodiscard]] std::set<Cell> worth_trying(Cell at, int left) const {
        if (on(parity) && (left + apart(at, door_)) % 2 == 1) return {};
        if (on(distance) && apart(at, door_) > left) return {};
        std::set<Cell> seen = on(reach) ? flood(at) : free_;
        if (!seen.contains(door_)) return {};
        if (on(dead_ends)) {
            const auto ways = [&](Cell cell) {
                const auto beside = [&](Cell other) { return apart(cell, other) == 1; };
                return std::ranges::count_if(seen, beside) + (beside(at) ? 1 : 0);
            };
            while (std::erase_if(seen, [&](Cell cell) { return cell != door_ && ways(cell) < 2; }) > 0) {
            }
            if (ways(door_) == 0) return {};
        }
        if (on(cells) && std::ssize(seen) < left) return {};
        const auto same = std::ranges::count_if(seen, [&](Cell cell) { return apart(cell, at) % 2 == 0; });
        if (on(colours) && (same < left / 2 || std::ssize(seen) - same < (left + 1) / 2)) return {};
        return seen;
    }

    [[nodiscard]] std::set<Cell> flood(Cell at) const {
        std::set<Cell> reached;
        for (std::vector<Cell> waiting{at}; !waiting.empty();) {
            const Cell from = waiting.back();
            waiting.pop_back();
            for (const Cell& cell : free_) {
                if (apart(from, cell) == 1 && reached.insert(cell).second && cell != door_) waiting.push_back(cell);
            }
        }
        return reached;
    }

    unsigned rules_;
    int cols_;
    Cell door_;
    std::set<Cell> free_;
    std::vector<int> path_;
};

/// Every path from the start to the door, of any length up to `most`, by trying them all.
inline std::vector<std::vector<int>> paths_of(const tempter::Board& board, int most) {
    std::vector<std::vector<int>> paths;
    std::vector<int> path;
    std::vector<std::uint8_t> taken = board.walls;
    const auto visit = [&](const auto& self, int row, int col) -> void {
        const int cell = row * board.cols + col;
        if (row < 0 || row >= board.rows || col < 0 || col >= board.cols || taken[cell] != 0) return;
        taken[cell] = 1;
        path.push_back(cell);
        if (cell == board.door) {
            paths.push_back(path);
        } else if (std::ssize(path) <= most) {
            for (const auto& [down, across] : {Cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
                self(self, row + down, col + across);
        }
        path.pop_back();
        taken[cell] = 0;
    };
    visit(visit, board.start / board.cols, board.start % board.cols);
    return paths;
}

inline std::vector<std::vector<int>> solutions_of(const tempter::Puzzle& puzzle) {
    std::vector<std::vector<int>> paths = paths_of(puzzle.board, puzzle.time);
    std::erase_if(paths, [&](const std::vector<int>& path) { return std::ssize(path) != puzzle.time + 1; });
    return paths;
}

} // namespace plain
