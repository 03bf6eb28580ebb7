// Binds the constants that the page needs before the solver has loaded. Each is typed as its own value, so the page's
// type check fails if the two ever differ.
#include "teaching/pruning_rules.hpp"
#include "tempter/board.hpp"
#include "tempter/parser.hpp"
#include "values.hpp"

#include <string>

namespace tempter::wasm {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Constants);

/// JSON, which is also the TypeScript type that has only this value.
std::string constants_as_json() {
    std::string letters;
    for (const teaching::PruningRule& rule : teaching::pruning_rules()) {
        letters.append(letters.empty() ? "\"" : ", \"").append(rule.name).append("\": \"").append(1, rule.letter) +=
            '"';
    }
    return "{\"maxSide\": " + std::to_string(max_side) + ", \"maxTime\": " + std::to_string(max_time) +
           ", \"maxInputBytes\": " + std::to_string(judge::max_input_bytes) + ", \"ruleLetters\": {" + letters + "}}";
}

Constants constants() {
    return Constants(val::global("JSON").call<val>("parse", constants_as_json()));
}

} // namespace

EMSCRIPTEN_BINDINGS(constants) {
    emscripten::register_type<Constants>(constants_as_json().c_str());
    emscripten::function("constants", &constants);
}

} // namespace tempter::wasm
