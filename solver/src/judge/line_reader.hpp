// Decides what each line is: a header, rows of cells, prose, or several of these in turn.
#pragma once

#include "judge/case_builder.hpp"
#include "judge/listing.hpp"
#include "judge/scan.hpp"

#include <string>
#include <string_view>

namespace tempter::judge {

class LineReader {
public:
    explicit LineReader(CaseBuilder& builder);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    /// Reads the next line, without its line end, or the next part of a long one.
    void read(std::string_view text, bool ends_line);
    void finish() { listing_.flush(); }

    /// The number of whole lines read.
    [[nodiscard]] int lines() const { return lines_; }

private:
    bool read_plain(std::string_view line);
    void read_part(std::string_view part, bool ends_line);
    void read_tidied(std::string_view text, int line);
    /// A piece is a stretch of a line with no markup or comment break in it.
    void read_pieces(std::string_view text);
    [[nodiscard]] Numbers first_header(std::string_view piece) const;
    void read_piece(std::string_view piece);
    void read_header(Numbers numbers, std::string_view after);
    void read_text(std::string_view text);
    bool read_row_with_remark(std::string_view text);
    void read_cells(std::string_view text, const WordCounts& counts);
    void read_prose(std::string_view text, const WordCounts& counts);
    [[nodiscard]] std::string_view without_margin(std::string_view text) const;

    CaseBuilder& builder_;
    Listing listing_;
    int lines_ = 0;
    int line_ = 0; ///< The line being read. It lags behind `lines_` when `listing_` has held a line back.
    bool prose_on_line_ = false;
    bool in_long_line_ = false;
    std::string unread_; ///< Of a long line: tidied text that may stop in the middle of a case.
    /// The marks before the last header, such as `#` or `*`. Such marks may be cells, so a row is stripped
    /// of no others.
    std::string margin_;
};

} // namespace tempter::judge
