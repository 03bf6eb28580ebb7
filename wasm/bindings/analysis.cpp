// Binds the solver and the counter for the board on the page. Each call thinks for a slice of time, and the next
// carries on from there.
#include "tempter/counter.hpp"
#include "tempter/solver.hpp"
#include "values.hpp"

#include <array>
#include <optional>
#include <string>

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ReasonName);
EMSCRIPTEN_DECLARE_VAL_TYPE(CeilingName);
EMSCRIPTEN_DECLARE_VAL_TYPE(StatusName);
EMSCRIPTEN_DECLARE_VAL_TYPE(RunList);
EMSCRIPTEN_DECLARE_VAL_TYPE(PathCountList);

struct Analysis {
    explicit Analysis(const Board& studied) : board(studied), solver(studied, solver_memory) {}

    Board board;
    Solver solver;
    std::optional<Counter> counter; ///< Made on first use, so that it never delays an answer.
};

std::optional<Analysis> loaded;

/// Stops the module unless a board is loaded.
Analysis& analysis() {
    if (!loaded) __builtin_trap();
    return *loaded;
}

/// Keeps what is known if the board is the one already loaded. False if the cells make no valid board.
bool load_board(int rows, int cols, const std::string& cells) {
    const std::optional<Board> board = board_from_cells(rows, cols, cells);
    if (board && !(loaded && loaded->board == *board)) loaded.emplace(*board);
    return board.has_value();
}

Answer solve(int time, double seconds) {
    Budget budget({.seconds = seconds});
    return analysis().solver.solve(time, budget);
}

Times times(double seconds) {
    Budget budget({.seconds = seconds});
    return analysis().solver.times(budget);
}

Times known_times() {
    return analysis().solver.known_times();
}

bool out_of_memory() {
    return analysis().solver.out_of_memory();
}

Counts count(double seconds) {
    std::optional<Counter>& counter = analysis().counter;
    if (!counter) counter.emplace(analysis().board, counter_memory);
    Budget budget({.seconds = seconds});
    return counter->count(budget);
}

constexpr std::array<std::string_view, 3> status_names{"done", "unfinished", "too_large"};

StatusName status_of(const Counts& counts) {
    return string_as<StatusName>(status_names[static_cast<int>(counts.status)]);
}

void bind_answer() {
    emscripten::register_type<Text>("string");
    emscripten::register_type<Bytes>("Uint8Array");
    emscripten::register_type<Numbers>("number[]");
    emscripten::register_type<VerdictName>(union_of(Verdict::unknown).c_str());
    emscripten::register_type<ReasonName>(union_of(Reason::exhausted).c_str());
    emscripten::register_type<CeilingName>(union_of(Ceiling::links).c_str());
    emscripten::value_object<Answer> answer("Answer");
    answer.field("bound", &Answer::bound);
    computed_field(answer, "moves", +[](const Answer& it) { return string_as<Text>(it.moves); });
    computed_field(answer, "verdict", +[](const Answer& it) { return string_as<VerdictName>(name_of(it.verdict)); });
    computed_field(answer, "reason", +[](const Answer& it) { return string_as<ReasonName>(name_of(it.reason)); });
    computed_field(answer, "ceiling", +[](const Answer& it) { return string_as<CeilingName>(name_of(it.ceiling)); });
    computed_field(answer, "failedCheck", +[](const Answer& it) { return it.error == Error::failed_check; });
}

void bind_times() {
    emscripten::register_type<RunList>("Run[]");
    emscripten::value_object<Run>("Run").field("first", &Run::first).field("last", &Run::last);
    emscripten::value_object<Times> known("Times");
    computed_field(known, "yes", +[](const Times& it) { return array_as<RunList>(it.yes); });
    computed_field(known, "unknown", +[](const Times& it) { return array_as<RunList>(it.unknown); });
    computed_field(known, "failedCheck", +[](const Times& it) { return it.error == Error::failed_check; });
}

void bind_counts() {
    emscripten::register_type<StatusName>(union_of_names(status_names).c_str());
    emscripten::register_type<PathCountList>("PathCount[]");
    emscripten::value_object<PathCount> one("PathCount");
    one.field("length", &PathCount::length);
    computed_field(one, "paths", +[](const PathCount& it) { return string_as<Text>(it.paths); });
    emscripten::value_object<Counts> counts("Counts");
    computed_field(counts, "status", &status_of);
    computed_field(counts, "byLength", +[](const Counts& it) { return array_as<PathCountList>(it.by_length); });
}

} // namespace

EMSCRIPTEN_BINDINGS(analysis) {
    bind_answer();
    bind_times();
    bind_counts();
    emscripten::function("loadBoard(rows, cols, cells)", &load_board);
    emscripten::function("solve(time, seconds)", &solve);
    emscripten::function("times(seconds)", &times);
    emscripten::function("knownTimes", &known_times);
    emscripten::function("outOfMemory", &out_of_memory);
    emscripten::function("count(seconds)", &count);
}

} // namespace tempter::wasm
