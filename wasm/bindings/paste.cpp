// Binds what the page needs to take in a pasted board or an opened file.
#include "cases.hpp"
#include "judge/encoding.hpp"
#include "testing/paste_kind.hpp"
#include "values.hpp"

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(PasteKindName);

class FirstCases : judge::Listener {
public:
    explicit FirstCases(std::string_view text) {
        judge::Parser parser(*this);
        constexpr std::size_t piece = 4096;
        for (std::size_t at = 0; at < text.size() && cases.size() < 2; at += piece) parser.feed(text.substr(at, piece));
        parser.finish();
    }

    std::vector<judge::Case> cases;
    std::vector<judge::Problem> problems;

private:
    void on_case(const judge::Case& found) override { cases.push_back(found); }
    void on_problem(const judge::Problem& problem) override { problems.push_back(problem); }
};

/// The case in `text`, unsolved, or at least two if it has more. A lone board with no header is given `time`.
CaseBatch read_pasted(const std::string& text, int time) {
    FirstCases first(text);
    if (first.cases.size() == 1 && first.cases.front().error.fault == judge::Fault::no_header) {
        const judge::Problem size = first.cases.front().error;
        const std::string header =
            std::to_string(size.found) + ' ' + std::to_string(size.expected) + ' ' + std::to_string(time);
        // On the board's own first line, the header leaves the numbers of the lines as they are.
        std::size_t at = 0;
        for (int line = 1; line < size.line; ++line) at = text.find('\n', at) + 1;
        const FirstCases with_header(text.substr(0, at) + header + "<br>" + text.substr(at));
        first.cases = with_header.cases;
        first.problems = with_header.problems;
    }
    CaseBatch batch;
    for (const judge::Case& found : first.cases) batch.add(found, Verdict::unknown);
    batch.problems = first.problems;
    return batch;
}

testing::Paste classify_paste(const std::string& text) {
    return testing::classify_paste(text);
}

Text encoding_of(const std::string& file) {
    return string_as<Text>(judge::encoding_of(file));
}

} // namespace

EMSCRIPTEN_BINDINGS(paste) {
    using testing::Paste;
    emscripten::register_type<PasteKindName>(union_of(testing::PasteKind::shell_error).c_str());
    emscripten::value_object<Paste> paste("Paste");
    paste.field("hasCases", &Paste::has_cases);
    computed_field(paste, "kind", +[](const Paste& it) { return string_as<PasteKindName>(name_of(it.kind)); });
    emscripten::function("classifyPaste(text)", &classify_paste);
    emscripten::function("readPasted(text, time)", &read_pasted);
    emscripten::function("encodingOf(file)", &encoding_of);
}

} // namespace tempter::wasm
