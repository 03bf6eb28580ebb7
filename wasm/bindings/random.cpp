// Binds the random puzzle of the editor.
#include "teaching.hpp"
#include "teaching/random_puzzle.hpp"

#include <algorithm>

namespace tempter::wasm {
namespace {

/// Stops the module if no board has this size.
NewPuzzle random_puzzle(int rows, int cols, unsigned seed) {
    if (std::min(rows, cols) < 1 || std::max(rows, cols) > max_side || rows * cols < 2) __builtin_trap();
    return as_new_puzzle(teaching::random_puzzle(rows, cols, seed));
}

} // namespace

EMSCRIPTEN_BINDINGS(random) {
    emscripten::value_object<NewPuzzle> puzzle("NewPuzzle");
    puzzle.field("time", &NewPuzzle::time);
    computed_field(puzzle, "cells", +[](const NewPuzzle& it) { return string_as<Text>(it.cells); });
    emscripten::function("randomPuzzle(rows, cols, seed)", &random_puzzle);
}

} // namespace tempter::wasm
