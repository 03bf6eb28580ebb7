// Binds the search for another path. Each call thinks for a slice of time, and the next carries on from there.
#include "teaching/other_path.hpp"
#include "values.hpp"

#include <optional>

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(MovesList);

std::optional<teaching::OtherPathSearch> search;

/// Requires the cells of a valid board, and answers to it.
void begin_other_path(int rows, int cols, const std::string& cells, int time, const MovesList& known) {
    search.emplace(Puzzle{board_from_cells(rows, cols, cells).value(), time},
                   emscripten::vecFromJSArray<std::string>(known), judge_memory);
}

Answer think_of_other_path(double seconds) {
    Budget budget({.seconds = seconds});
    return search.value().think(budget);
}

} // namespace

EMSCRIPTEN_BINDINGS(other_path) {
    emscripten::register_type<MovesList>("readonly string[]");
    emscripten::function("beginOtherPath(rows, cols, cells, time, known)", &begin_other_path);
    emscripten::function("thinkOfOtherPath(seconds)", &think_of_other_path);
    emscripten::function("otherPathFinished", +[] { return search.value().finished(); });
    emscripten::function("endOtherPath", +[] { search.reset(); });
}

} // namespace tempter::wasm
