#include "testing/paste_kind.hpp"

#include "judge/line_splitter.hpp"
#include "judge/scan.hpp"
#include "tempter/parser.hpp"
#include "testing/compare.hpp"

#include <algorithm>

namespace tempter::testing {
namespace {

/// Holds the largest board even with spaces between its cells, and is read within a keystroke.
constexpr std::size_t examined_bytes = std::size_t{160} << 10;

/// How lines of a submission begin. No answer or board begins so.
constexpr std::string_view source_openings[] = {
    "#include",      "# include",    "using namespace ", "int main(", "int main (",  "void main(",
    "public class ", "import java.", "import sys",       "def ",      "if __name__",
};

constexpr std::string_view error_phrases[] = {
    "command not found",
    "未找到命令",
    "No such file or directory",
    "没有那个文件或目录",
    "Permission denied",
    "权限不够",
    "cannot execute binary file",
    "Segmentation fault",
    "segmentation fault",
    "段错误",
    "(core dumped)",
    "is not recognized as",
    "不是内部或外部命令",
    "项识别为 cmdlet",
    "The system cannot find the",
    "系统找不到指定的",
    "Access is denied",
    "拒绝访问",
    "operator is reserved for future use",
    "运算符是为将来使用而保留的",
    "FullyQualifiedErrorId",
    ": error: ",
    ": fatal error: ",
    "[Error] ",
    "Traceback (most recent call last)",
    "Exception in thread \"",
    "Could not find or load main class",
    "找不到或无法加载主类",
};

struct CaseCounts {
    explicit CaseCounts(std::string_view text) {
        for (const judge::Case& found : judge::read_cases(text).cases) {
            readable += found.readable() ? 1 : 0;
            // Three numbers with no rows under them are as likely to be debugging output.
            with_rows += found.error.fault != judge::Fault::missing_rows || found.error.found > 0 ? 1 : 0;
        }
    }

    int readable = 0;
    int with_rows = 0;
};

struct LineCounts {
    explicit LineCounts(std::string_view text) {
        judge::LineSplitter().split(
            text, true, [&](std::string_view line, bool /*ends_line*/) { add(judge::trimmed(line, " \t")); });
    }

    void add(std::string_view line) {
        const auto opens = [&](std::string_view opening) { return line.starts_with(opening); };
        const auto holds = [&](std::string_view phrase) { return line.contains(phrase); };
        source += std::ranges::any_of(source_openings, opens) ? 1 : 0;
        errors += std::ranges::any_of(error_phrases, holds) ? 1 : 0;
        exact_answers += line == "YES" || line == "NO" ? 1 : 0;
    }

    int source = 0;
    int errors = 0;
    int exact_answers = 0;
};

bool is_link(std::string_view text) {
    text = judge::trimmed(text, " \t\r\n<>\"");
    const bool scheme = text.starts_with("http://") || text.starts_with("https://") || text.starts_with("file://");
    return scheme && text.find_first_of(" \t\r\n") == std::string_view::npos;
}

int lines_with(FormatError error, const Comparison& output) {
    const auto found = std::ranges::find(output.format_findings, error, &FormatFinding::error);
    return found == output.format_findings.end() ? 0 : found->lines;
}

PasteKind kind_of(std::string_view text, const CaseCounts& cases) {
    const LineCounts lines(text);
    // Errors come before source code, which a compiler quotes, and before answers, since "No such file" holds a "No".
    if (lines.errors > 0 && lines.errors >= lines.source && lines.exact_answers == 0 && cases.readable == 0)
        return PasteKind::shell_error;
    if (lines.source > 0) return PasteKind::source_code;

    const Comparison output = compare({}, text, OutputSource::pasted);
    const int other_lines = lines_with(FormatError::not_an_answer, output);
    // A problem's statement has cases and answers, as a console does, but it has prose too.
    if (cases.readable > 0)
        return output.answers > 0 && other_lines == 0 ? PasteKind::program_output : PasteKind::judge_input;
    if (lines.exact_answers > 0 && (cases.with_rows == 0 || other_lines == 0)) return PasteKind::program_output;
    if (cases.with_rows > 0) return PasteKind::judge_input;
    // "No" alone or "Case 1: YES" is an answer; a sentence with the word "no" in it is not.
    const bool in_sentences = lines_with(FormatError::stray_text, output) > 0 &&
                              lines_with(FormatError::letter_case, output) > 0 &&
                              judge::WordCounts(text).words > 3 * output.answers;
    return output.answers > other_lines && !in_sentences ? PasteKind::program_output : PasteKind::unknown;
}

} // namespace

Paste classify_paste(std::string_view text) {
    text = text.substr(0, examined_bytes);
    if (is_link(text)) return {.kind = PasteKind::link};
    const CaseCounts cases(text);
    return {.kind = kind_of(text, cases), .has_cases = cases.readable > 0};
}

} // namespace tempter::testing
