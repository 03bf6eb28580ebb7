// What the bindings of solver/teach/ share.
#pragma once

#include "tempter/board.hpp"
#include "values.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tempter::wasm {

// proof.cpp registers it.
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

/// Stops the module if these make no valid puzzle.
inline Puzzle puzzle_from(int rows, int cols, const std::string& cells, int time) {
    const std::optional<Board> board = board_from_cells(rows, cols, cells);
    if (!board || time < 0 || time > max_time) __builtin_trap();
    return {.board = *board, .time = time};
}

/// A typed array of JavaScript's own, since a view would not outlive the call.
template <class Declared, class Number>
Declared copy_as(const Number* numbers, std::size_t count) {
    return Declared(emscripten::val(emscripten::typed_memory_view(count, numbers)).call<emscripten::val>("slice"));
}

template <class Enumeration>
    requires(sizeof(Enumeration) == 1)
Bytes bytes_of(const std::vector<Enumeration>& values) {
    return copy_as<Bytes>(reinterpret_cast<const std::uint8_t*>(values.data()), values.size());
}

} // namespace tempter::wasm
