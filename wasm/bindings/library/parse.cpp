// Binds the parser for the JavaScript library.
#include "../values.hpp"
#include "cli/sentences.hpp"
#include "tempter/parser.hpp"

namespace tempter::wasm {
namespace {

using emscripten::val;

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

/// Appends what the parser finds to two JavaScript arrays.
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

} // namespace

EMSCRIPTEN_BINDINGS(parse) {
    emscripten::function("parse(input, cases, problems)", &parse);
}

} // namespace tempter::wasm
