// Compares a program's output with the right answers. It returns codes, which the page, `compare` and `stress` each
// turn into sentences.
#pragma once

#include "judge/line_splitter.hpp"
#include "tempter/answer.hpp"
#include "testing/console_lines.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::testing {

enum class OutputSource : std::uint8_t {
    program, ///< Exactly what a program printed. Every line counts.
    pasted,  ///< It may be a console copied whole, so prompts, the echoed input and an IDE's footer are skipped.
};

/// Something that a judge rejects, even if the answers are right.
enum class FormatError : std::uint8_t {
    not_an_answer, ///< A line with no YES or NO, such as debugging output.
    blank_line,    ///< Before the last line of text.
    shared_line,   ///< Several answers on one line.
    letter_case,   ///< "No" for "NO".
    stray_text,    ///< Anything else on an answer's line: a space, "Case 1:", an invisible or full-width character.
};

/// All the lines that have one kind of format error.
struct FormatFinding {
    FormatError error = FormatError::not_an_answer;
    int lines = 0;      ///< How many have it.
    int line = 0;       ///< The first of them, from 1.
    std::string sample; ///< The beginning of that line, in UTF-8.
    int last_line = 0;
};

struct Difference {
    int index = 0; ///< Of the case, from 0.
    int line = 0;  ///< Of the output, from 1.
    Verdict expected = Verdict::unknown;

    bool operator==(const Difference&) const = default;
};

/// The pattern in what went wrong, which hints at its cause.
enum class Symptom : std::uint8_t { none, extra_answers, missing_answers, false_no, false_yes, both_ways };

/// The headline of a comparison. The first that applies is given.
enum class Conclusion : std::uint8_t {
    miscounted,      ///< There are more or fewer answers than cases.
    wrong_answers,   ///< Some differ from the right ones.
    format_only,     ///< None differs, but there is a format error.
    nothing_checked, ///< No case has a right answer to compare with.
    partly_checked,  ///< It is right on the cases that have one.
    right,
};

struct Comparison {
    int cases = 0;
    int answers = 0;   ///< In the output.
    int unchecked = 0; ///< Cases that have no right answer to compare with.
    std::vector<FormatFinding> format_findings;
    std::deque<Difference> differences; ///< There may be millions, and a growing vector would hold them twice.
    Symptom symptom = Symptom::none;

    // What was skipped. None of it is a format error, but a judge would reject it if the program itself printed it.
    bool byte_order_mark = false; ///< Editors and PowerShell add one, so it is skipped whatever the source.
    int console_lines = 0;
    std::int64_t exit_status = 0; ///< The program's, if an IDE's footer gave it.

    [[nodiscard]] bool matches() const { return symptom == Symptom::none && format_findings.empty(); }
    [[nodiscard]] Conclusion conclusion() const;

    /// Whether the differences may only be right answers on the wrong lines.
    [[nodiscard]] bool may_be_shifted() const { return answers != cases && !differences.empty(); }
    /// The index of the first case that is surely answered wrongly, and so worth showing.
    [[nodiscard]] std::optional<int> first_wrong_case() const;
};

/// Takes an output piece by piece, in any encoding that the judge parser reads, with any line ends.
class OutputChecker {
public:
    /// `expected` has a verdict for each case: UNKNOWN where it is undecided or unreadable. It must outlive the
    /// checker.
    OutputChecker(std::span<const Verdict> expected, OutputSource source) : expected_(expected), source_(source) {}

    void feed(std::string_view bytes);
    /// Ends the output. Call it once.
    [[nodiscard]] Comparison finish();

private:
    void read(std::string_view text, bool ends_line);
    [[nodiscard]] bool skip_console_text(std::string_view& line);
    void read_answers(std::string_view text, bool whole_line);
    void check(Verdict verdict);
    void note(FormatError error, int line, std::string_view text);
    void note_lone_header();
    [[nodiscard]] Symptom symptom() const;

    std::span<const Verdict> expected_;
    OutputSource source_;
    judge::LineSplitter splitter_;
    Comparison result_;
    int line_ = 0;
    bool in_long_line_ = false;
    int last_text_line_ = 0;
    int last_answer_line_ = 0;

    ConsoleLines console_;
    bool after_console_line_ = false;
    /// A line of numbers is the input's echo if rows follow it. Until then it waits here.
    std::optional<FormatFinding> lone_header_;
};

/// Runs an `OutputChecker` on a whole output.
[[nodiscard]] Comparison compare(std::span<const Verdict> expected, std::string_view output,
                                 OutputSource source = OutputSource::program);

[[nodiscard]] constexpr std::string_view name_of(FormatError error) {
    constexpr std::string_view names[] = {"not_an_answer", "blank_line", "shared_line", "letter_case", "stray_text"};
    return names[static_cast<int>(error)];
}

[[nodiscard]] constexpr std::string_view name_of(Symptom symptom) {
    constexpr std::string_view names[] = {"none",     "extra_answers", "missing_answers",
                                          "false_no", "false_yes",     "both_ways"};
    return names[static_cast<int>(symptom)];
}

[[nodiscard]] constexpr std::string_view name_of(Conclusion conclusion) {
    constexpr std::string_view names[] = {"miscounted",      "wrong_answers",  "format_only",
                                          "nothing_checked", "partly_checked", "right"};
    return names[static_cast<int>(conclusion)];
}

} // namespace tempter::testing
