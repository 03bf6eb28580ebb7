#include "testing/walks.hpp"

#include "tempter/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace tempter::testing {
namespace {

using Walk = std::vector<Position>;

Position position_of(const Board& board, int cell) {
    return {cell / board.cols, cell % board.cols};
}

int cell_at(const Board& board, Position at) {
    const bool inside = at.row >= 0 && at.row < board.rows && at.col >= 0 && at.col < board.cols;
    return inside ? at.row * board.cols + at.col : no_cell;
}

/// In 64 bits, since a faulty program's coordinates can be any numbers.
bool are_adjacent(Position a, Position b) {
    return std::abs(std::int64_t{a.row} - b.row) + std::abs(std::int64_t{a.col} - b.col) == 1;
}

/// `walk`, carried on to an answer, if it can be.
std::optional<Walk> completed(const Puzzle& puzzle, Walk walk) {
    const WalkFault fault = check_walk(puzzle, walk).fault;
    if (fault == WalkFault::none) return walk;
    const int moves_left = puzzle.time + 1 - static_cast<int>(walk.size());
    if (fault != WalkFault::not_at_door || moves_left <= 0) return std::nullopt;

    Board rest = puzzle.board;
    for (const Position at : walk) rest.walls[cell_at(rest, at)] = 1;
    rest.start = cell_at(rest, walk.back());
    rest.walls[rest.start] = 0;
    Budget budget;
    const Answer answer = Solver(rest).solve(moves_left, budget);
    if (answer.verdict != Verdict::yes) return std::nullopt;
    for (const char move : answer.moves) {
        walk.push_back(position_of(rest, rest.neighbours(cell_at(rest, walk.back()))[move_letters.find(move)]));
    }
    return walk;
}

Walk walk_to(int call, std::span<const SearchCall> calls) {
    Walk walk;
    for (; call != no_call; call = calls[call].parent) walk.push_back(calls[call].at);
    std::ranges::reverse(walk);
    return walk;
}

} // namespace

WalkCheck check_walk(const Puzzle& puzzle, std::span<const Position> walk) {
    using enum WalkFault;
    const Board& board = puzzle.board;
    if (walk.empty() || cell_at(board, walk.front()) != board.start) return {wrong_start, 0};
    std::vector<bool> entered(board.size());
    entered[board.start] = true;
    const int last = static_cast<int>(walk.size()) - 1;
    for (int step = 1; step <= last; ++step) {
        if (cell_at(board, walk[step - 1]) == board.door) return {through_door, step - 1};
        if (!are_adjacent(walk[step - 1], walk[step])) return {not_a_move, step};
        const int cell = cell_at(board, walk[step]);
        if (cell == no_cell) return {off_board, step};
        if (!board.is_floor(cell)) return {through_wall, step};
        if (entered[cell]) return {revisits, step};
        entered[cell] = true;
    }
    if (cell_at(board, walk.back()) != board.door) return {not_at_door, last};
    return {last == puzzle.time ? none : wrong_time, last};
}

LostPath find_lost_path(const Puzzle& puzzle, std::span<const SearchCall> calls, Position prefer) {
    const Board& board = puzzle.board;
    LostPath lost{.path = completed(puzzle, {position_of(board, board.start)}).value_or(Walk{})};
    std::vector<bool> completable(calls.size());
    for (int call = 0; call < std::ssize(calls); ++call) {
        if (calls[call].parent != no_call && !completable[calls[call].parent]) continue;
        const Walk walk = walk_to(call, calls);
        std::optional<Walk> path = completed(puzzle, walk);
        completable[call] = path.has_value();
        if (path && std::ssize(walk) > lost.followed) lost = {call, static_cast<int>(walk.size()), std::move(*path)};
    }
    if (lost.call == no_call) return lost;

    Walk walk = walk_to(lost.call, calls);
    for (const int next : board.neighbours(cell_at(board, walk.back()))) {
        if (next == no_cell) continue;
        walk.push_back(position_of(board, next));
        if (std::optional<Walk> path = completed(puzzle, walk)) {
            lost.exits.push_back(walk.back());
            if (walk.back() == prefer) lost.path = std::move(*path);
        }
        walk.pop_back();
    }
    return lost;
}

} // namespace tempter::testing
