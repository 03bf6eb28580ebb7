// Tells what a pasted text is, so that the page can offer to move it to the box where it belongs.
#pragma once

#include <cstdint>
#include <string_view>

namespace tempter::testing {

enum class PasteKind : std::uint8_t {
    unknown,
    judge_input,
    program_output, ///< Answers, or a console with answers in it.
    source_code,    ///< In C, C++, Java or Python.
    link,
    shell_error, ///< A shell, a compiler or an interpreter says that the program did not run.
};

struct Paste {
    PasteKind kind = PasteKind::unknown;
    /// Whether it holds a readable case. A blog's source code and a console's echo may, and then serve as input too.
    bool has_cases = false;

    bool operator==(const Paste&) const = default;
};

/// `text` is UTF-8. Only its beginning is read, so the time is bounded.
[[nodiscard]] Paste classify_paste(std::string_view text);

[[nodiscard]] constexpr std::string_view name_of(PasteKind kind) {
    constexpr std::string_view names[] = {"unknown",     "judge_input", "program_output",
                                          "source_code", "link",        "shell_error"};
    return names[static_cast<int>(kind)];
}

} // namespace tempter::testing
