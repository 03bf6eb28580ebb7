// Binds the test generator, and the checker of a program's output.
#include "cases.hpp"
#include "testing/generator.hpp"
#include "testing/known_mistakes.hpp"
#include "values.hpp"

namespace tempter::wasm {
namespace {

using testing::Comparison;
using testing::FormatFinding;

EMSCRIPTEN_DECLARE_VAL_TYPE(FormatErrorName);
EMSCRIPTEN_DECLARE_VAL_TYPE(SymptomName);
EMSCRIPTEN_DECLARE_VAL_TYPE(ConclusionName);
EMSCRIPTEN_DECLARE_VAL_TYPE(MistakeName);
EMSCRIPTEN_DECLARE_VAL_TYPE(FindingList);

Text generate_input(std::uint32_t seed, bool slow, bool trailing_spaces, bool crlf) {
    return string_as<Text>(input_of(testing::generate({.seed = seed, .slow = slow}), {trailing_spaces, crlf}));
}

/// `verdicts` holds the bytes of `CaseBatch::verdicts`.
std::vector<Verdict> verdicts_of(const std::string& verdicts) {
    std::vector<Verdict> expected;
    expected.reserve(verdicts.size());
    for (const unsigned char code : verdicts) {
        expected.push_back(code < unreadable_code ? static_cast<Verdict>(code) : Verdict::unknown);
    }
    return expected;
}

Comparison compare_output(const std::string& verdicts, const std::string& output) {
    return testing::compare(verdicts_of(verdicts), output, testing::OutputSource::pasted);
}

MistakeName find_mistake(const std::string& input, const std::string& verdicts, const std::string& output) {
    const testing::Mistake mistake =
        testing::find_mistake(input, verdicts_of(verdicts), compare_output(verdicts, output));
    return string_as<MistakeName>(name_of(mistake));
}

Numbers differing_cases(const Comparison& comparison) {
    std::vector<int> indexes;
    for (const testing::Difference& difference : comparison.differences) indexes.push_back(difference.index);
    return array_as<Numbers>(indexes);
}

void bind_finding() {
    emscripten::register_type<FormatErrorName>(union_of(testing::FormatError::stray_text).c_str());
    emscripten::value_object<FormatFinding> finding("FormatFinding");
    finding.field("line", &FormatFinding::line).field("lines", &FormatFinding::lines);
    computed_field(
        finding, "error", +[](const FormatFinding& it) { return string_as<FormatErrorName>(name_of(it.error)); });
    computed_field(finding, "sample", +[](const FormatFinding& it) { return string_as<Text>(it.sample); });
}

void bind_comparison() {
    emscripten::register_type<SymptomName>(union_of(testing::Symptom::both_ways).c_str());
    emscripten::register_type<ConclusionName>(union_of(testing::Conclusion::right).c_str());
    emscripten::register_type<FindingList>("FormatFinding[]");
    emscripten::value_object<Comparison> result("Comparison");
    result.field("cases", &Comparison::cases).field("answers", &Comparison::answers);
    result.field("unchecked", &Comparison::unchecked).field("consoleLines", &Comparison::console_lines);
    computed_field(result, "exitStatus", +[](const Comparison& it) { return static_cast<double>(it.exit_status); });
    computed_field(
        result, "conclusion",
        +[](const Comparison& it) { return string_as<ConclusionName>(name_of(it.conclusion())); });
    computed_field(
        result, "symptom", +[](const Comparison& it) { return string_as<SymptomName>(name_of(it.symptom)); });
    computed_field(
        result, "formatFindings", +[](const Comparison& it) { return array_as<FindingList>(it.format_findings); });
    computed_field(result, "differing", &differing_cases);
    computed_field(result, "mayBeShifted", +[](const Comparison& it) { return it.may_be_shifted(); });
    computed_field(result, "firstWrongCase", +[](const Comparison& it) { return it.first_wrong_case().value_or(-1); });
}

} // namespace

EMSCRIPTEN_BINDINGS(testing) {
    bind_finding();
    bind_comparison();
    emscripten::function("generateInput(seed, slow, trailingSpaces, crlf)", &generate_input);
    emscripten::function("compareOutput(verdicts, output)", &compare_output);
    emscripten::register_type<MistakeName>(union_of(testing::Mistake::leftover_walls).c_str());
    emscripten::function("findMistake(input, verdicts, output)", &find_mistake);
}

} // namespace tempter::wasm
