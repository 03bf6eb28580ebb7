// Binds the game: its moves, its hints and its new puzzles.
#include "teaching.hpp"
#include "teaching/game.hpp"
#include "teaching/hint_search.hpp"
#include "teaching/puzzle_generator.hpp"

#include <optional>
#include <string>

namespace tempter::wasm {
namespace {

using teaching::Position;

EMSCRIPTEN_DECLARE_VAL_TYPE(StandingName);
EMSCRIPTEN_DECLARE_VAL_TYPE(RefusalName);
EMSCRIPTEN_DECLARE_VAL_TYPE(HintName);

Position walk(int rows, int cols, const std::string& cells, int time, const std::string& moves) {
    return teaching::walk(puzzle_from(rows, cols, cells, time), moves);
}

struct Advice {
    teaching::Hint hint;
    bool finished = true;
};

std::optional<teaching::HintSearch> hinter;

/// Stops the module if the moves have won.
void begin_hint(int rows, int cols, const std::string& cells, int time, const std::string& moves) {
    const Puzzle puzzle = puzzle_from(rows, cols, cells, time);
    const Position position = teaching::walk(puzzle, moves);
    if (position.state == teaching::GameState::won) __builtin_trap();
    hinter.emplace(puzzle, position.moves, hint_memory);
}

Advice think_of_hint(double seconds) {
    if (!hinter) __builtin_trap();
    Budget budget({.seconds = seconds});
    const teaching::Hint hint = hinter->think(budget);
    return {.hint = hint, .finished = hinter->finished()};
}

struct NewPuzzle {
    std::string cells; ///< Empty until it is finished.
    int time = 0;
};

std::optional<Puzzle> best;
std::optional<Task> setting;

/// Stops the module if there is no such side or difficulty.
void begin_puzzle(int side, unsigned difficulty, unsigned seed) {
    const bool fits = side >= teaching::least_puzzle_side && side <= teaching::most_puzzle_side;
    if (!fits || difficulty > static_cast<unsigned>(teaching::Difficulty::hard)) __builtin_trap();
    setting = teaching::generate_puzzle(
        {.side = side, .difficulty = static_cast<teaching::Difficulty>(difficulty), .seed = seed}, best);
}

NewPuzzle think_of_puzzle(double seconds) {
    if (!setting) __builtin_trap();
    Budget budget({.seconds = seconds});
    setting->run(budget);
    return setting->done() ? NewPuzzle{.cells = cells_of(best->board), .time = best->time} : NewPuzzle{};
}

void bind_position() {
    emscripten::register_type<StandingName>(union_of(teaching::GameState::late).c_str());
    emscripten::register_type<RefusalName>(union_of(teaching::IllegalMove::over).c_str());
    emscripten::value_object<Position> position("Position");
    computed_field(position, "moves", +[](const Position& it) { return string_as<Text>(it.moves); });
    computed_field(position, "exits", +[](const Position& it) { return array_as<Numbers>(it.exits); });
    computed_field(
        position, "standing", +[](const Position& it) { return string_as<StandingName>(name_of(it.state)); });
    computed_field(
        position, "refusal", +[](const Position& it) { return string_as<RefusalName>(name_of(it.illegal_move)); });
}

void bind_advice() {
    emscripten::register_type<HintName>(union_of(teaching::Hint::Kind::impossible).c_str());
    emscripten::value_object<Advice> advice("Advice");
    advice.field("finished", &Advice::finished);
    computed_field(advice, "kind", +[](const Advice& it) { return string_as<HintName>(name_of(it.hint.kind)); });
    computed_field(advice, "back", +[](const Advice& it) { return it.hint.back; });
    computed_field(
        advice, "move",
        +[](const Advice& it) { return string_as<Text>({&it.hint.move, it.hint.move != 0 ? 1U : 0U}); });
}

} // namespace

EMSCRIPTEN_BINDINGS(play) {
    bind_position();
    bind_advice();
    emscripten::value_object<NewPuzzle> puzzle("NewPuzzle");
    puzzle.field("time", &NewPuzzle::time);
    computed_field(puzzle, "cells", +[](const NewPuzzle& it) { return string_as<Text>(it.cells); });
    emscripten::function("walk(rows, cols, cells, time, moves)", &walk);
    emscripten::function("beginHint(rows, cols, cells, time, moves)", &begin_hint);
    emscripten::function("thinkOfHint(seconds)", &think_of_hint);
    emscripten::function("beginPuzzle(side, difficulty, seed)", &begin_puzzle);
    emscripten::function("thinkOfPuzzle(seconds)", &think_of_puzzle);
}

} // namespace tempter::wasm
