// How cases cross to JavaScript. An input can hold a million, and an object for each would not fit a phone.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/parser.hpp"

#include <string>
#include <vector>

namespace tempter::wasm {

/// Some cases of an input, in order. web/src/model/cases.ts reads it.
struct Batch {
    /// A letter a case: Y, N, U, or E for one that cannot be read.
    std::string verdicts;
    /// A line a case: its line in the input, then "cols time cells within_limits", or "fault line found expected".
    std::string records;
    std::vector<judge::Problem> problems;
    double share = 0; ///< Of the input that has been read.
    bool done = false;

    void add(const judge::Case& found, Verdict verdict);
};

} // namespace tempter::wasm
