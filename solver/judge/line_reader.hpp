// Decides what each line is: a header, rows of cells, prose, or several of these in turn.
#pragma once

#include "judge/case_builder.hpp"
#include "judge/scan.hpp"

#include <string>
#include <string_view>

namespace tempter::judge {

class LineReader {
public:
    explicit LineReader(CaseBuilder& builder) : builder_(builder) {}

    /// Reads the next line, which has no line end.
    void read(std::string_view line);

    /// The number of lines read.
    [[nodiscard]] int lines() const { return line_; }

private:
    bool read_plain(std::string_view line);
    [[nodiscard]] Numbers first_header(std::string_view piece) const;
    void read_piece(std::string_view piece);
    void read_header(Numbers numbers, std::string_view after);
    void read_text(std::string_view text);
    bool read_row_with_remark(std::string_view text);
    void read_cells(std::string_view text, const Census& census);
    void read_prose(std::string_view text, const Census& census);
    [[nodiscard]] std::string_view without_margin(std::string_view text) const;

    CaseBuilder& builder_;
    int line_ = 0;
    bool prose_on_line_ = false;
    /// The marks before the last header, such as `#` or `*`. They could be cells, so a row loses only these.
    std::string margin_;
};

} // namespace tempter::judge
