// Binds the game: its moves, its hints and its new puzzles.
#include "teaching.hpp"
#include "teaching/game.hpp"
#include "teaching/hint_search.hpp"
#include "teaching/puzzle_generator.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace tempter::wasm {
namespace {

using teaching::Position;

EMSCRIPTEN_DECLARE_VAL_TYPE(GameStateName);
EMSCRIPTEN_DECLARE_VAL_TYPE(IllegalMoveName);
EMSCRIPTEN_DECLARE_VAL_TYPE(HintKindName);
EMSCRIPTEN_DECLARE_VAL_TYPE(MoveLetter);
EMSCRIPTEN_DECLARE_VAL_TYPE(DifficultyName);

Position walk(int rows, int cols, const std::string& cells, int time, const std::string& moves) {
    return teaching::walk(puzzle_from(rows, cols, cells, time), moves);
}

struct HintSoFar {
    teaching::Hint hint;
    bool finished = true;
};

std::optional<teaching::HintSearch> hint_search;

/// Stops the module if the moves have won.
void begin_hint(int rows, int cols, const std::string& cells, int time, const std::string& moves) {
    const Puzzle puzzle = puzzle_from(rows, cols, cells, time);
    const Position position = teaching::walk(puzzle, moves);
    if (position.state == teaching::GameState::won) __builtin_trap();
    hint_search.emplace(puzzle, position.moves, hint_memory);
}

HintSoFar continue_hint(double seconds) {
    if (!hint_search) __builtin_trap();
    Budget budget({.seconds = seconds});
    const teaching::Hint hint = hint_search->think(budget);
    return {.hint = hint, .finished = hint_search->finished()};
}

/// In the order of `teaching::Difficulty`.
constexpr std::array<std::string_view, 3> difficulty_names{"easy", "medium", "hard"};

std::optional<Puzzle> best_puzzle;
std::optional<Task> generation;

/// Stops the module if there is no such side or difficulty.
/// `unlike` has the cells of the boards that must not come again, one board after another.
void begin_puzzle(int side, const DifficultyName& name, unsigned seed, const std::string& unlike) {
    const auto index = std::ranges::find(difficulty_names, name.as<std::string>()) - difficulty_names.begin();
    const bool fits = side >= teaching::least_puzzle_side && side <= teaching::most_puzzle_side;
    if (!fits || index == std::ssize(difficulty_names)) __builtin_trap();
    const auto difficulty = static_cast<teaching::Difficulty>(index);
    teaching::PuzzleRequest request{.side = side, .difficulty = difficulty, .seed = seed};
    const auto size = static_cast<std::size_t>(side) * static_cast<std::size_t>(side);
    for (std::size_t first = 0; first < unlike.size(); first += size) {
        request.unlike.push_back(puzzle_from(side, side, unlike.substr(first, size), 0).board);
    }
    generation = teaching::generate_puzzle(std::move(request), best_puzzle);
}

NewPuzzle continue_puzzle(double seconds) {
    if (!generation) __builtin_trap();
    Budget budget({.seconds = seconds});
    generation->run(budget);
    return generation->done() && best_puzzle ? as_new_puzzle(*best_puzzle) : NewPuzzle{};
}

void bind_position() {
    emscripten::register_type<GameStateName>(union_of(teaching::GameState::late).c_str());
    emscripten::register_type<IllegalMoveName>(union_of(teaching::IllegalMove::over).c_str());
    emscripten::value_object<Position> position("Position");
    computed_field(position, "moves", +[](const Position& it) { return string_as<Text>(it.moves); });
    computed_field(position, "exits", +[](const Position& it) { return array_as<Numbers>(it.exits); });
    computed_field(position, "status", +[](const Position& it) { return string_as<GameStateName>(name_of(it.state)); });
    computed_field(
        position, "illegalMove",
        +[](const Position& it) { return string_as<IllegalMoveName>(name_of(it.illegal_move)); });
}

void bind_hint() {
    std::vector<std::string> letters{""};
    for (const char letter : move_letters) letters.emplace_back(1, letter);
    emscripten::register_type<MoveLetter>(union_of_names(letters).c_str());
    emscripten::register_type<HintKindName>(union_of(teaching::Hint::Kind::impossible).c_str());
    emscripten::value_object<HintSoFar> hint("Hint");
    hint.field("finished", &HintSoFar::finished);
    computed_field(hint, "kind", +[](const HintSoFar& it) { return string_as<HintKindName>(name_of(it.hint.kind)); });
    computed_field(hint, "back", +[](const HintSoFar& it) { return it.hint.back; });
    computed_field(hint, "failedCheck", +[](const HintSoFar& it) { return it.hint.error == Error::failed_check; });
    computed_field(
        hint, "move",
        +[](const HintSoFar& it) { return string_as<MoveLetter>({&it.hint.move, it.hint.move != 0 ? 1U : 0U}); });
}

} // namespace

EMSCRIPTEN_BINDINGS(play) {
    bind_position();
    bind_hint();
    emscripten::register_type<DifficultyName>(union_of_names(difficulty_names).c_str());
    emscripten::function("walk(rows, cols, cells, time, moves)", &walk);
    emscripten::function("beginHint(rows, cols, cells, time, moves)", &begin_hint);
    emscripten::function("continueHint(seconds)", &continue_hint);
    emscripten::function("beginPuzzle(side, difficulty, seed, unlike)", &begin_puzzle);
    emscripten::function("continuePuzzle(seconds)", &continue_puzzle);
}

} // namespace tempter::wasm
