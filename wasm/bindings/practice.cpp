// Binds the test generator, and the checker of a program's output.
#include "testing/compare.hpp"
#include "testing/generator.hpp"
#include "values.hpp"

namespace tempter::wasm {
namespace {

using testing::Comparison;
using testing::FormatFinding;

EMSCRIPTEN_DECLARE_VAL_TYPE(BlemishName);
EMSCRIPTEN_DECLARE_VAL_TYPE(SymptomName);
EMSCRIPTEN_DECLARE_VAL_TYPE(FindingList);

Text generate_input(std::uint32_t seed, bool slow, bool trailing_spaces, bool crlf) {
    return string_as<Text>(input_of(testing::generate({.seed = seed, .slow = slow}), {trailing_spaces, crlf}));
}

/// `verdicts` are those of `Batch`.
Comparison compare_output(const std::string& verdicts, const std::string& output) {
    std::vector<Verdict> expected(verdicts.size(), Verdict::unknown);
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i] == 'Y') expected[i] = Verdict::yes;
        if (verdicts[i] == 'N') expected[i] = Verdict::no;
    }
    return testing::compare(expected, output, testing::OutputSource::pasted);
}

Numbers differing_cases(const Comparison& comparison) {
    std::vector<int> indexes;
    for (const testing::Difference& difference : comparison.differences) indexes.push_back(difference.index);
    return array_as<Numbers>(indexes);
}

void bind_finding() {
    emscripten::register_type<BlemishName>(union_of(testing::FormatError::stray_text).c_str());
    emscripten::value_object<FormatFinding> finding("Finding");
    finding.field("line", &FormatFinding::line).field("lines", &FormatFinding::lines);
    computed_field(
        finding, "blemish", +[](const FormatFinding& it) { return string_as<BlemishName>(name_of(it.error)); });
    computed_field(finding, "sample", +[](const FormatFinding& it) { return string_as<Text>(it.sample); });
}

void bind_comparison() {
    emscripten::register_type<SymptomName>(union_of(testing::Symptom::both_ways).c_str());
    emscripten::register_type<FindingList>("Finding[]");
    emscripten::value_object<Comparison> result("Comparison");
    result.field("answers", &Comparison::answers).field("unchecked", &Comparison::unchecked);
    computed_field(result, "matches", +[](const Comparison& it) { return it.matches(); });
    computed_field(
        result, "symptom", +[](const Comparison& it) { return string_as<SymptomName>(name_of(it.symptom)); });
    computed_field(result, "findings", +[](const Comparison& it) { return array_as<FindingList>(it.format_findings); });
    computed_field(result, "differing", &differing_cases);
}

} // namespace

EMSCRIPTEN_BINDINGS(practice) {
    bind_finding();
    bind_comparison();
    emscripten::function("generateInput(seed, slow, trailingSpaces, crlf)", &generate_input);
    emscripten::function("compareOutput(verdicts, output)", &compare_output);
}

} // namespace tempter::wasm
