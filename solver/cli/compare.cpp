#include "cli/compare.hpp"

#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/sentences.hpp"
#include "tempter/solver.hpp"
#include "testing/known_mistakes.hpp"

#include <deque>
#include <ranges>

namespace tempter::cli {
namespace {

std::string report(const testing::Comparison& comparison, testing::Mistake mistake, const std::deque<int>& case_lines) {
    const int cases = comparison.cases;
    std::string text;
    if (comparison.conclusion() == testing::Conclusion::miscounted) {
        text += "The output has " + counted(comparison.answers, "answer") + " for " + counted(cases, "case") + ".\n";
    }
    for (const testing::FormatFinding& finding : comparison.format_findings) text += describe(finding) + '\n';

    constexpr int most_listed = 20; // With the advice, about one screen.
    const int differences = static_cast<int>(comparison.differences.size());
    for (const auto& [index, line, expected] : comparison.differences | std::views::take(most_listed)) {
        text += "Case " + std::to_string(index + 1) + " (input line " + std::to_string(case_lines[index]) + ") is ";
        text += expected == Verdict::yes ? "YES, but the output says NO.\n" : "NO, but the output says YES.\n";
    }
    if (differences > most_listed)
        text += "In total, " + counted(differences, "case") + " differ; --json lists them.\n";
    if (comparison.symptom != testing::Symptom::none) text.append(advise(comparison.symptom, mistake)).append("\n");

    if (comparison.matches()) text += "The output matches on " + counted(cases - comparison.unchecked, "case") + ".\n";
    if (comparison.unchecked > 0) {
        text += "Not checked: " + counted(comparison.unchecked, "case") + ", unreadable or undecided.\n";
    }
    return text;
}

std::string report_skipped(const testing::Comparison& comparison) {
    std::string text;
    if (comparison.exit_status != 0) {
        text += "The console shows that the program ended with status " + std::to_string(comparison.exit_status) +
                ", which a judge may call a runtime error.\n";
    }
    if (comparison.console_lines > 0) {
        text += "Skipped " + counted(comparison.console_lines, "line") +
                " that the console printed, such as prompts. A judge rejects such lines if your program printed\n"
                "them. To count every line, use --exact.\n";
    }
    if (comparison.byte_order_mark)
        text += "Skipped a byte-order mark. If your program printed it, a judge rejects it.\n";
    return text;
}

} // namespace

void compare_output(const Options& options, Console& console) {
    const std::string& input_path = options.files[0];
    const std::string& output_path = options.files[1];
    Source output(output_path); // Opened first, so that a wrong name is refused before any case is solved.
    if (!is_readable(output, output_path, console)) return;

    std::vector<Verdict> expected;
    std::deque<int> case_lines;
    testing::MistakeFinder finder;
    const bool whole = read_cases(input_path, console, [&](const judge::Case& found) {
        Budget budget(options.limits);
        Error error = Error::none;
        expected.push_back(found.readable() ? decide(found.puzzle, budget, error, options.memory) : Verdict::unknown);
        if (error != Error::none) report_bug(input_path, found, error, console);
        finder.add(found);
        if (!options.json) case_lines.push_back(found.line);
    });
    if (!whole) return;

    testing::OutputChecker checker(expected, options.output_source);
    if (!read_bytes(output, output_path, console, [&](std::string_view bytes) { checker.feed(bytes); })) return;
    const testing::Comparison comparison = checker.finish();
    const testing::Mistake mistake = finder.find(expected, comparison);
    if (options.json) {
        write_json(comparison, mistake, [&](std::string_view text) { console.print(text); });
    } else {
        console.print(report(comparison, mistake, case_lines) + report_skipped(comparison));
    }
    if (comparison.unchecked > 0) console.raise(Status::undecided);
    if (!comparison.matches()) console.raise(Status::fault_found);
}

} // namespace tempter::cli
