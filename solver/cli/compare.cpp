#include "cli/compare.hpp"

#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/sentences.hpp"
#include "tempter/solver.hpp"
#include "testing/compare.hpp"

#include <ranges>

namespace tempter::cli {
namespace {

std::string report(const testing::Comparison& comparison, const std::vector<int>& case_lines) {
    const int cases = static_cast<int>(case_lines.size());
    std::string text;
    if (comparison.answers != cases) {
        text += "The output has " + counted(comparison.answers, "answer") + " for " + counted(cases, "case") + ".\n";
    }
    for (const testing::FormatFinding& finding : comparison.format_findings) text += describe(finding) + '\n';

    constexpr int most_listed = 20;
    const int differences = static_cast<int>(comparison.differences.size());
    for (const auto& [index, line, expected] : comparison.differences | std::views::take(most_listed)) {
        text += "Case " + std::to_string(index + 1) + " (input line " + std::to_string(case_lines[index]) + ") is ";
        text += expected == Verdict::yes ? "YES, but the output says NO.\n" : "NO, but the output says YES.\n";
    }
    if (differences > most_listed) text += "In all, " + counted(differences, "case") + " differ; --json lists them.\n";
    if (comparison.symptom != testing::Symptom::none) text.append(advise(comparison.symptom)).append("\n");

    if (comparison.matches()) text += "The output matches on " + counted(cases - comparison.unchecked, "case") + ".\n";
    if (comparison.unchecked > 0) {
        text += "Not checked: " + counted(comparison.unchecked, "case") + ", unreadable or undecided.\n";
    }
    return text;
}

} // namespace

void compare_output(const Options& options, Console& console) {
    const std::optional<std::string> output = read_whole(options.files[1], console);
    if (!output) return;

    std::vector<Verdict> expected;
    std::vector<int> case_lines;
    const bool whole = read_cases(options.files[0], console, [&](const judge::Case& found) {
        Budget budget(options.limits);
        expected.push_back(found.readable() ? decide(found.puzzle, budget, options.memory) : Verdict::unknown);
        case_lines.push_back(found.line);
    });
    if (!whole) return;

    const testing::Comparison comparison = testing::compare(expected, *output, options.output_source);
    console.print(options.json ? as_json(comparison) : report(comparison, case_lines));
    if (comparison.unchecked > 0) console.raise(Status::undecided);
    if (!comparison.matches()) console.raise(Status::fault_found);
}

} // namespace tempter::cli
