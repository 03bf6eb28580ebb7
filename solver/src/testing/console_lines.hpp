// Tells a console's own text from what a program printed in it.
//
// Skipping too much would hide debugging output, which a judge rejects. So rows are the input's echo only under a
// header, and everything else must have the very shape or words that a shell or an IDE gives it.
#pragma once

#include <cstdint>
#include <string_view>

namespace tempter::testing {

enum class ConsoleLine : std::uint8_t {
    none,   ///< The program printed it.
    header, ///< Three numbers. They are the input's echo if a `row` comes next.
    row,
    other, ///< A prompt and its command, a greeting, a footer, whole cases on one line, or the end of the input.
};

/// Reads the lines of a copied console in order, leaving out the blank ones.
class ConsoleLines {
public:
    struct Reading {
        ConsoleLine kind = ConsoleLine::none;
        /// An answer that shares the console's line, as in "0 0 0NO", where a line end was never typed or printed.
        std::string_view printed;
    };

    [[nodiscard]] Reading read(std::string_view line);

    /// The one that a footer gave; otherwise 0.
    [[nodiscard]] std::int64_t exit_status() const { return exit_status_; }

private:
    [[nodiscard]] ConsoleLine read_echo(std::string_view text);
    [[nodiscard]] bool read_footer(std::string_view text);

    int rows_left_ = 0;  ///< Of the last header.
    bool ended_ = false; ///< A footer has come since the last answer.
    std::int64_t exit_status_ = 0;
};

} // namespace tempter::testing
