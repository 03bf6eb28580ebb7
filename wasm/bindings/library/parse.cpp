// Binds the parser, and the reader of other notations, for the JavaScript library.
#include "../values.hpp"
#include "cli/maze_words.hpp"
#include "cli/sentences.hpp"
#include "tempter/parser.hpp"

namespace tempter::wasm {
namespace {

using emscripten::val;

constexpr cli::MazeOptionNames option_names{
    .start = "{ start: [row, column] }", .door = "{ door: [row, column] }", .walls = "{ walls: [symbols] }"};

val object_of(const judge::Problem& problem) {
    val object = val::object();
    object.set("line", problem.line);
    object.set("code", std::string(name_of(problem.fault)));
    object.set("message", cli::describe(problem));
    return object;
}

val rows_of(const Board& board) {
    const std::string cells = cells_of(board);
    val rows = val::array();
    for (int row = 0; row < board.rows; ++row) rows.set(row, cells.substr(row * board.cols, board.cols));
    return rows;
}

/// Appends what the parser finds to two JavaScript arrays. `judge::read_cases` would first hold millions of cases in
/// WebAssembly's memory, which never shrinks again.
struct Collector final : judge::Listener {
    Collector(val case_list, val problem_list) : cases(std::move(case_list)), problems(std::move(problem_list)) {}

    void on_case(const judge::Case& found) override {
        val object = val::object();
        object.set("line", found.line);
        if (found.readable()) {
            object.set("rows", rows_of(found.puzzle.board));
            object.set("time", found.puzzle.time);
        } else {
            object.set("error", object_of(found.error));
            on_problem(found.error);
        }
        cases.call<void>("push", object);
    }

    void on_problem(const judge::Problem& problem) override {
        val object = object_of(problem);
        object.set("warning", problem.is_warning());
        problems.call<void>("push", object);
    }

    val cases;
    val problems;
};

void parse(const std::string& input, val cases, val problems) {
    Collector collector(std::move(cases), std::move(problems));
    if (input.size() > judge::max_input_bytes) {
        return collector.on_problem({.fault = judge::Fault::input_too_long, .expected = judge::max_input_bytes >> 20});
    }
    judge::Parser parser(collector);
    parser.feed(input);
    parser.finish();
}

val object_of(const judge::Maze& maze) {
    val object = val::object();
    object.set("line", maze.readable() ? maze.line : maze.problem.line);
    if (!maze.readable()) {
        val error = val::object();
        error.set("line", maze.problem.line);
        error.set("code", std::string(name_of(maze.problem.fault)));
        error.set("message", cli::describe(maze.problem, option_names));
        object.set("error", error);
        return object;
    }
    val legend = val::array();
    for (const judge::Symbol& symbol : maze.legend) {
        val entry = val::object();
        entry.set("symbol", symbol.text);
        entry.set("role", std::string(name_of(symbol.role)));
        legend.call<void>("push", entry);
    }
    object.set("rows", rows_of(maze.board));
    object.set("legend", legend);
    object.set("reading", cli::describe_reading(maze));
    return object;
}

/// `walls` is an array of strings. An end is a row and a column from 1, or no numbers.
val read_mazes(const std::string& text, const val& walls, const Numbers& start, const Numbers& door) {
    judge::MazeOptions options;
    for (std::string& symbol : emscripten::vecFromJSArray<std::string>(walls))
        options.roles.push_back({std::move(symbol), judge::Role::wall});
    for (const auto& [end, place] : {std::pair(&start, &options.start), std::pair(&door, &options.door)}) {
        const std::vector<int> numbers = emscripten::vecFromJSArray<int>(*end);
        if (numbers.size() == 2) *place = {numbers[0] - 1, numbers[1] - 1};
    }
    val mazes = val::array();
    for (const judge::Maze& maze : judge::read_mazes(text, options)) mazes.call<void>("push", object_of(maze));
    return mazes;
}

} // namespace

EMSCRIPTEN_BINDINGS(parse) {
    emscripten::function("parse(input, cases, problems)", &parse);
    emscripten::function("readMazes(text, walls, start, door)", &read_mazes);
}

} // namespace tempter::wasm
