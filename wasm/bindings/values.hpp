// What the bindings share. Only plain values cross to JavaScript, so the page has no handle to delete.
#pragma once

#include "tempter/budget.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::wasm {

/// The board's solver, its counter, and the solvers of judge input and of hints can all be alive at once,
/// so they share one memory budget.
inline constexpr std::size_t solver_memory = default_memory / 2;
inline constexpr std::size_t counter_memory = default_memory / 4;
inline constexpr std::size_t judge_memory = default_memory / 16 * 3;
inline constexpr std::size_t hint_memory = default_memory / 16;

/// A JavaScript string, as a type declared with `EMSCRIPTEN_DECLARE_VAL_TYPE`.
template <class Declared>
Declared string_as(std::string_view text) {
    return Declared(emscripten::val(std::string(text)));
}

/// A JavaScript array, likewise.
template <class Declared, class Items>
Declared array_as(const Items& items) {
    return Declared(emscripten::val::array(items.begin(), items.end()));
}

/// The names of an enumeration's values, up to its `last`.
template <class Enumeration>
std::vector<std::string> names_of(Enumeration last) {
    std::vector<std::string> names;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        names.emplace_back(name_of(static_cast<Enumeration>(value)));
    return names;
}

/// Strings as a TypeScript union of literals.
template <class Names>
std::string union_of_names(const Names& names) {
    std::string type;
    for (const auto& name : names) type.append(type.empty() ? "'" : " | '").append(name).append("'");
    return type;
}

template <class Enumeration>
std::string union_of(Enumeration last) {
    return union_of_names(names_of(last));
}

/// A typed array of JavaScript's own, since a view would not outlive the call.
template <class Declared, class Number>
Declared typed_array_as(const std::vector<Number>& numbers) {
    const emscripten::val view(emscripten::typed_memory_view(numbers.size(), numbers.data()));
    return Declared(view.call<emscripten::val>("slice"));
}

/// A field of a value object that JavaScript reads but never writes, worked out by `get`.
template <class Object, class Field>
void computed_field(emscripten::value_object<Object>& object, const char* name, Field (*get)(const Object&)) {
    object.field(name, get, +[](Object&, const Field&) {});
}

// analysis.cpp registers these.
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);
EMSCRIPTEN_DECLARE_VAL_TYPE(VerdictName);
/// A `std::string` field would be typed as anything that converts to one, arrays of bytes included.
EMSCRIPTEN_DECLARE_VAL_TYPE(Text);

} // namespace tempter::wasm
