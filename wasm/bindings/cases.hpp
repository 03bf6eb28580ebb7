// How cases cross to JavaScript. An input can hold a million, and an object for each would not fit a phone.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/parser.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace tempter::wasm {

/// A case's verdict crosses as the number of its `Verdict`, or as this if the case cannot be read.
inline constexpr auto unreadable_code = static_cast<std::uint8_t>(static_cast<int>(Verdict::unknown) + 1);

/// Some cases of an input, in order, as columns with an entry for each case. web/src/model/cases.ts reads it.
struct CaseBatch {
    std::vector<std::uint8_t> verdicts;
    std::vector<int> lines;

    // Of a case that can be read.
    std::vector<int> cols;
    std::vector<int> times;
    std::vector<std::uint8_t> within_limits;
    std::string cells;          ///< Of all the boards, one after another.
    std::vector<int> cells_end; ///< Where each board ends in `cells`.

    // Of a case that cannot: the fields of its `judge::Problem`.
    std::vector<std::uint8_t> faults;
    std::vector<int> fault_lines;
    std::vector<int> found;
    std::vector<int> expected;

    std::vector<judge::Problem> problems; ///< Those that belong to no case.
    std::vector<int> failed_checks;       ///< The lines of the cases that are UNKNOWN by `Error::failed_check`.
    double progress = 0;                  ///< The part of the input that has been read, from 0 to 1.
    bool done = false;

    void add(const judge::Case& next, Verdict verdict);
};

} // namespace tempter::wasm
