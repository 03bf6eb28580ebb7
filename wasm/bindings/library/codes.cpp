// Gives TypeScript the solver's codes and limits, so that the library copies none by hand.
#include "../values.hpp"
#include "tempter/answer.hpp"
#include "tempter/board.hpp"
#include "tempter/maze.hpp"
#include "tempter/problem.hpp"

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ReasonName);
EMSCRIPTEN_DECLARE_VAL_TYPE(CeilingName);
EMSCRIPTEN_DECLARE_VAL_TYPE(FaultName);
EMSCRIPTEN_DECLARE_VAL_TYPE(MazeFaultName);
EMSCRIPTEN_DECLARE_VAL_TYPE(RoleName);

/// Only its type is used: Embind exports the types of objects, but no type of a field by itself.
struct Codes {};

} // namespace

EMSCRIPTEN_BINDINGS(codes) {
    emscripten::register_type<Text>("string");
    emscripten::register_type<Numbers>("number[]");
    emscripten::register_type<ReasonName>(union_of(Reason::exhausted).c_str());
    emscripten::register_type<CeilingName>(union_of(Ceiling::links).c_str());
    emscripten::register_type<FaultName>(union_of(judge::Fault::input_too_long).c_str());
    emscripten::register_type<MazeFaultName>(union_of(judge::MazeFault::stray_row).c_str());
    emscripten::register_type<RoleName>(union_of(judge::Role::door).c_str());
    emscripten::value_object<Codes> codes("Codes");
    computed_field(codes, "mazeFault", +[](const Codes&) { return string_as<MazeFaultName>(""); });
    computed_field(codes, "role", +[](const Codes&) { return string_as<RoleName>(""); });
    computed_field(codes, "reason", +[](const Codes&) { return string_as<ReasonName>(""); });
    computed_field(codes, "ceiling", +[](const Codes&) { return string_as<CeilingName>(""); });
    computed_field(codes, "fault", +[](const Codes&) { return string_as<FaultName>(""); });

    emscripten::constant("maxSide", max_side);
    emscripten::constant("maxTime", max_time);
}

} // namespace tempter::wasm
