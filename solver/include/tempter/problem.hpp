// What can be wrong with judge input, as codes and numbers. Sentences belong to the page and the command line.
#pragma once

#include <cstdint>
#include <string_view>

namespace tempter::judge {

enum class Fault : std::uint8_t {
    none,

    // Each of these makes one case unreadable.
    no_header,    ///< `found` rows, the first of `expected` cells, have no `N M T` above them.
    short_header, ///< The header has only `found` numbers. With two, T is missing.
    long_header,  ///< The header has `found` numbers, more than three.
    bad_number,   ///< The header holds something that is not a whole number.
    bad_size,     ///< The rows or the columns are not 1 to `expected`.
    bad_time,     ///< T is not 0 to `expected`.
    short_row,    ///< A row has `found` cells, and the header says `expected`.
    long_row,     ///< The same, with too many cells.
    missing_rows, ///< The case has `found` rows, and the header says `expected`.
    extra_row,    ///< A row follows the `expected` rows that the header announced.
    unknown_cell, ///< A row holds the character with the code point `found`.
    no_start,     ///< There is no S.
    second_start, ///< There is another S; the first is on line `found`.
    no_door,      ///< There is no D.
    second_door,  ///< There is another D; the first is on line `found`.

    // These are warnings: every case keeps its answer.
    empty_header,   ///< A header with a zero size and no rows, other than `0 0 0`, was skipped.
    doubled_header, ///< A header repeats the one before it, with no rows between, and was skipped.
    after_end,      ///< `found` cases follow the `0 0 0` on line `expected`. A judge would not read them either.

    // These are errors of the input as a whole.
    no_case,        ///< Nothing in the input is a case, or `0 0 0`.
    input_too_long, ///< The input is longer than `expected` megabytes, and reading stopped.
};

struct Problem {
    Fault fault = Fault::none;
    int line = 0; ///< From 1: the offending line, or the case's header where something is missing.
    int found = 0;
    int expected = 0;

    [[nodiscard]] bool is_warning() const {
        return fault == Fault::empty_header || fault == Fault::doubled_header || fault == Fault::after_end;
    }

    bool operator==(const Problem&) const = default;
};

/// The name of a fault in the command line's JSON.
[[nodiscard]] constexpr std::string_view name_of(Fault fault) {
    constexpr std::string_view names[] = {
        "",          "no_header",   "short_header", "long_header",    "bad_number",   "bad_size", "bad_time",
        "short_row", "long_row",    "missing_rows", "extra_row",      "unknown_cell", "no_start", "second_start",
        "no_door",   "second_door", "empty_header", "doubled_header", "after_end",    "no_case",  "input_too_long"};
    return names[static_cast<int>(fault)];
}

} // namespace tempter::judge
