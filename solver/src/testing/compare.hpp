// Compares a program's output with the right answers.
#pragma once

#include "tempter/answer.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::testing {

/// Something that a judge rejects, even if the answers are right.
enum class FormatError : std::uint8_t {
    not_an_answer, ///< A line with no YES or NO, such as debugging output.
    blank_line,    ///< Before the last line of text.
    shared_line,   ///< Several answers on one line.
    letter_case,   ///< "No" for "NO".
    stray_text,    ///< Anything else on an answer's line: a space, "Case 1:", an invisible or full-width character.
};

struct Finding {
    FormatError blemish = FormatError::not_an_answer;
    int lines = 0;      ///< How many have it.
    int line = 0;       ///< The first of them, from 1.
    std::string sample; ///< The beginning of that line, in UTF-8.
};

struct Difference {
    int index = 0; ///< Of the case, from 0.
    int line = 0;  ///< Of the output, from 1.
    Verdict expected = Verdict::unknown;

    bool operator==(const Difference&) const = default;
};

/// The pattern in what went wrong, which hints at its cause.
enum class Symptom : std::uint8_t { none, extra_answers, missing_answers, false_no, false_yes, both_ways };

struct Comparison {
    int answers = 0;   ///< In the output.
    int unchecked = 0; ///< Cases that have no right answer to compare with.
    std::vector<Finding> findings;
    std::vector<Difference> differences;
    Symptom symptom = Symptom::none;

    [[nodiscard]] bool matches() const { return symptom == Symptom::none && findings.empty(); }
};

/// `expected` has a verdict for each case: UNKNOWN where it is undecided or unreadable. `output` may be in any encoding
/// that the judge parser reads, with any line ends.
[[nodiscard]] Comparison compare(std::span<const Verdict> expected, std::string_view output);

[[nodiscard]] constexpr std::string_view name_of(FormatError blemish) {
    constexpr std::string_view names[] = {"not_an_answer", "blank_line", "shared_line", "letter_case", "stray_text"};
    return names[static_cast<int>(blemish)];
}

[[nodiscard]] constexpr std::string_view name_of(Symptom symptom) {
    constexpr std::string_view names[] = {"none",     "extra_answers", "missing_answers",
                                          "false_no", "false_yes",     "both_ways"};
    return names[static_cast<int>(symptom)];
}

} // namespace tempter::testing
