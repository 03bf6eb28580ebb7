#include "cases.hpp"

#include "values.hpp"

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(FaultName);
EMSCRIPTEN_DECLARE_VAL_TYPE(ProblemList);

void bind_problem() {
    using judge::Problem;
    emscripten::register_type<FaultName>(union_of(judge::Fault::input_too_long).c_str());
    emscripten::value_object<Problem> problem("Problem");
    problem.field("line", &Problem::line).field("found", &Problem::found).field("expected", &Problem::expected);
    computed_field(problem, "fault", +[](const Problem& it) { return string_as<FaultName>(name_of(it.fault)); });
    computed_field(problem, "warning", +[](const Problem& it) { return it.is_warning(); });
}

void bind_batch() {
    emscripten::register_type<ProblemList>("Problem[]");
    emscripten::value_object<Batch> batch("Batch");
    batch.field("share", &Batch::share).field("done", &Batch::done);
    computed_field(batch, "verdicts", +[](const Batch& it) { return string_as<Text>(it.verdicts); });
    computed_field(batch, "records", +[](const Batch& it) { return string_as<Text>(it.records); });
    computed_field(batch, "problems", +[](const Batch& it) { return array_as<ProblemList>(it.problems); });
}

} // namespace

void Batch::add(const judge::Case& found, Verdict verdict) {
    const auto field = [&](int number) { records.append(std::to_string(number)).append(" "); };
    field(found.line);
    if (found.readable()) {
        verdicts += name_of(verdict).front();
        field(found.puzzle.board.cols);
        field(found.puzzle.time);
        records.append(cells_of(found.puzzle.board)).append(" ");
        field(judge::within_judge_limits(found.puzzle) ? 1 : 0);
    } else {
        verdicts += 'E';
        records.append(name_of(found.error.fault)).append(" ");
        for (const int number : {found.error.line, found.error.found, found.error.expected}) field(number);
    }
    records.back() = '\n';
}

EMSCRIPTEN_BINDINGS(cases) {
    bind_problem();
    bind_batch();
}

} // namespace tempter::wasm
