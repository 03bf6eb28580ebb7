#include "cases.hpp"

#include "values.hpp"

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(FaultName);
EMSCRIPTEN_DECLARE_VAL_TYPE(FaultNames);
EMSCRIPTEN_DECLARE_VAL_TYPE(VerdictNames);
EMSCRIPTEN_DECLARE_VAL_TYPE(ProblemList);
EMSCRIPTEN_DECLARE_VAL_TYPE(Integers);

constexpr judge::Fault last_fault = judge::Fault::input_too_long;

std::vector<std::string> verdict_names() {
    std::vector<std::string> names = names_of(Verdict::unknown);
    names.emplace_back("ERROR");
    return names;
}

template <class Declared, auto Member>
Declared column(const CaseBatch& batch) {
    return typed_array_as<Declared>(batch.*Member);
}

void bind_problem() {
    using judge::Problem;
    emscripten::register_type<FaultName>(union_of(last_fault).c_str());
    emscripten::value_object<Problem> problem("Problem");
    problem.field("line", &Problem::line).field("found", &Problem::found).field("expected", &Problem::expected);
    computed_field(problem, "fault", +[](const Problem& it) { return string_as<FaultName>(name_of(it.fault)); });
    computed_field(problem, "warning", +[](const Problem& it) { return it.is_warning(); });
}

void bind_batch() {
    emscripten::register_type<FaultNames>("Problem['fault'][]");
    emscripten::register_type<VerdictNames>(("(" + union_of_names(verdict_names()) + ")[]").c_str());
    emscripten::register_type<ProblemList>("Problem[]");
    emscripten::register_type<Integers>("Int32Array");

    emscripten::value_object<CaseBatch> batch("CaseBatch");
    batch.field("progress", &CaseBatch::progress).field("done", &CaseBatch::done);
    computed_field(batch, "problems", +[](const CaseBatch& it) { return array_as<ProblemList>(it.problems); });
    computed_field(batch, "failedChecks", +[](const CaseBatch& it) { return array_as<Numbers>(it.failed_checks); });
    computed_field(batch, "cells", +[](const CaseBatch& it) { return string_as<Text>(it.cells); });
    computed_field(batch, "verdicts", &column<Bytes, &CaseBatch::verdicts>);
    computed_field(batch, "lines", &column<Integers, &CaseBatch::lines>);
    computed_field(batch, "cols", &column<Integers, &CaseBatch::cols>);
    computed_field(batch, "times", &column<Integers, &CaseBatch::times>);
    computed_field(batch, "withinLimits", &column<Bytes, &CaseBatch::within_limits>);
    computed_field(batch, "cellsEnd", &column<Integers, &CaseBatch::cells_end>);
    computed_field(batch, "faults", &column<Bytes, &CaseBatch::faults>);
    computed_field(batch, "faultLines", &column<Integers, &CaseBatch::fault_lines>);
    computed_field(batch, "found", &column<Integers, &CaseBatch::found>);
    computed_field(batch, "expected", &column<Integers, &CaseBatch::expected>);
    // The entries of `verdicts` and `faults` are indexes into these.
    computed_field(batch, "verdictNames", +[](const CaseBatch&) { return array_as<VerdictNames>(verdict_names()); });
    computed_field(batch, "faultNames", +[](const CaseBatch&) { return array_as<FaultNames>(names_of(last_fault)); });
}

} // namespace

void CaseBatch::add(const judge::Case& next, Verdict verdict) {
    const bool readable = next.readable();
    verdicts.push_back(readable ? static_cast<std::uint8_t>(verdict) : unreadable_code);
    lines.push_back(next.line);

    cols.push_back(next.puzzle.board.cols);
    times.push_back(next.puzzle.time);
    within_limits.push_back(readable && judge::within_judge_limits(next.puzzle) ? 1 : 0);
    if (readable) cells += cells_of(next.puzzle.board);
    cells_end.push_back(static_cast<int>(cells.size()));

    faults.push_back(static_cast<std::uint8_t>(next.error.fault));
    fault_lines.push_back(next.error.line);
    found.push_back(next.error.found);
    expected.push_back(next.error.expected);
}

EMSCRIPTEN_BINDINGS(cases) {
    bind_problem();
    bind_batch();
}

} // namespace tempter::wasm
