// Binds what `stress` needs: the test generator, right answers, and the checker of an output.
#include "../values.hpp"
#include "cli/json.hpp"
#include "cli/sentences.hpp"
#include "tempter/solver.hpp"
#include "testing/compare.hpp"
#include "testing/generator.hpp"

namespace tempter::wasm {
namespace {

/// What `generate --json` prints.
Text generate_tests(std::uint32_t seed, bool slow) {
    std::string lines;
    for (const testing::Test& test : testing::generate({.seed = seed, .slow = slow})) lines += cli::as_json(test);
    return string_as<Text>(lines);
}

/// Requires the cells of a valid board that is small enough to need no limit.
bool has_path(int cols, const std::string& cells, int time) {
    Budget budget;
    const Verdict verdict = decide({board_from_cells(std::ssize(cells) / cols, cols, cells).value(), time}, budget);
    if (verdict == Verdict::unknown) __builtin_trap();
    return verdict == Verdict::yes;
}

/// `answers` has a letter for each case, Y or N.
testing::Comparison compare_output(const std::string& answers, const std::string& output) {
    std::vector<Verdict> expected;
    for (const char letter : answers) expected.push_back(letter == 'Y' ? Verdict::yes : Verdict::no);
    return testing::compare(expected, output);
}

/// The cases that are answered wrongly, or not at all.
Numbers suspects_of(const testing::Comparison& comparison) {
    std::vector<int> indexes;
    for (const testing::Difference& difference : comparison.differences) indexes.push_back(difference.index);
    for (int index = comparison.answers; index < comparison.cases; ++index) indexes.push_back(index);
    return array_as<Numbers>(indexes);
}

Text explanation_of(const testing::Comparison& comparison) {
    std::string text;
    for (const testing::FormatFinding& finding : comparison.format_findings) text += cli::describe(finding) + '\n';
    return string_as<Text>(text.append(cli::advise(comparison.symptom)));
}

} // namespace

EMSCRIPTEN_BINDINGS(testing) {
    emscripten::value_object<testing::Comparison> comparison("Comparison");
    computed_field(comparison, "matches", +[](const testing::Comparison& it) { return it.matches(); });
    computed_field(comparison, "suspects", &suspects_of);
    computed_field(comparison, "explanation", &explanation_of);

    emscripten::function("generateTests(seed, slow)", &generate_tests);
    emscripten::function("hasPath(cols, cells, time)", &has_path);
    emscripten::function("compareOutput(answers, output)", &compare_output);
}

} // namespace tempter::wasm
