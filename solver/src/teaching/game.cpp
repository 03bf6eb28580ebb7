#include "teaching/game.hpp"

namespace tempter::teaching {
namespace {

/// Where a move leads on a board, or `no_cell`.
int target_of(const Board& board, int from, char move) {
    const std::size_t direction = move_letters.find(move);
    return direction == std::string_view::npos ? no_cell : board.neighbours(from)[direction];
}

void make_move(Puzzle& remaining, char move) {
    const int target = target_of(remaining.board, remaining.board.start, move);
    remaining.board.walls[remaining.board.start] = 1;
    remaining.board.start = target;
    --remaining.time;
}

IllegalMove why_illegal(const Board& original, const Puzzle& remaining, char move) {
    if (remaining.time == 0) return IllegalMove::over;
    const int target = target_of(original, remaining.board.start, move);
    if (target == no_cell) return IllegalMove::wall;
    if (!remaining.board.is_floor(target)) return IllegalMove::sunk;
    return target == original.door && remaining.time > 1 ? IllegalMove::shut : IllegalMove::none;
}

} // namespace

Position walk(const Puzzle& puzzle, std::string_view moves) {
    Position position;
    Puzzle remaining = puzzle;
    for (const char move : moves) {
        position.illegal_move = why_illegal(puzzle.board, remaining, move);
        if (position.illegal_move != IllegalMove::none) break;
        make_move(remaining, move);
        position.moves += move;
    }
    const int at = remaining.board.start;
    for (const char move : move_letters) {
        const bool allowed = why_illegal(puzzle.board, remaining, move) == IllegalMove::none;
        if (allowed) position.exits.push_back(target_of(puzzle.board, at, move));
    }
    if (remaining.time == 0) {
        position.state = at == puzzle.board.door ? GameState::won : GameState::late;
    } else if (position.exits.empty()) {
        position.state = GameState::stuck;
    }
    return position;
}

Puzzle puzzle_after(Puzzle puzzle, std::string_view moves) {
    for (const char move : moves) make_move(puzzle, move);
    return puzzle;
}

} // namespace tempter::teaching
