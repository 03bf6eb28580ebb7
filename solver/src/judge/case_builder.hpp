// Puts headers and rows together into cases.
//
// Pasted text holds things that only resemble input: a line of dots, a table of numbers. Reporting them would shift the
// answers, and skipping a damaged case would too. So three numbers alone on a line always count as a case, and anything
// less certain counts when rows of cells follow it, or when it stands right between two cases.
#pragma once

#include "judge/scan.hpp"
#include "tempter/parser.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace tempter::judge {

struct Header {
    Numbers numbers;
    int line = 0;
    bool alone = true; ///< It has no prose beside it, and no commas.
};

class CaseBuilder {
public:
    explicit CaseBuilder(Listener& listener) : listener_(listener) {}

    void add_header(const Header& header);
    void add_row(std::string_view cells, int line);
    /// A row of `width` characters, `foreign` among them.
    void add_damaged_row(std::string_view text, int width, char32_t foreign, int line);
    void add_blank_line() { blank_since_row_ = true; }
    void add_prose(int line);
    void finish();

    /// Whether a case is open and short of rows.
    [[nodiscard]] bool wants_rows() const { return open_ && rows_.count < expected_rows_; }
    /// The width of the next row; zero if none is wanted, or the header does not say.
    [[nodiscard]] int wanted_width() const { return wants_rows() ? case_.puzzle.board.cols : 0; }
    /// The number of cells in the open case, until it has a row; then zero.
    [[nodiscard]] int wanted_board() const { return open_ && rows_.count == 0 ? case_.puzzle.board.size() : 0; }
    [[nodiscard]] bool closed() const { return end_line_ != 0; }

private:
    /// What some consecutive rows hold.
    struct Rows {
        int count = 0;
        int line = 0;  ///< Of the first.
        int width = 0; ///< Of the first.
        int start_line = 0;
        int door_line = 0;
        int last_width = 0;
        int last_line = 0;
        bool aligned = false; ///< Two in a row are of one width.
        bool drawn = false;   ///< One can hardly be anything but a row: not an ellipsis, a letter, or "dx".
        bool damaged = false;

        void add(std::string_view text, int row_width, int row_line);
        void look_for_ends(std::string_view text, int row_line);
        [[nodiscard]] bool has_both_ends() const { return start_line != 0 && door_line != 0; }
        [[nodiscard]] bool look_like_board() const;
    };

    [[nodiscard]] bool continues_header(const Header& next) const;
    [[nodiscard]] bool doubles_header(const Header& next) const;
    [[nodiscard]] bool stands_between_cases(const Header& next) const;
    [[nodiscard]] bool lacks_time_after_count() const;
    [[nodiscard]] bool rows_confirm_header() const;
    void open_case();
    void place_cells(std::string_view cells, int line);
    [[nodiscard]] bool repeats_last_row(std::string_view text) const;
    void add_stray_row(std::string_view text, int width, int line);
    void settle_strays();
    void close_case();
    void fail(const Problem& problem);
    void report(const Case& found, const Rows& rows);

    Listener& listener_;

    bool open_ = false;
    Header header_;
    bool certain_ = false;      ///< The open case counts even if it has no rows.
    bool follows_case_ = false; ///< Its header came straight after the rows of another.
    bool opens_input_ = false;  ///< Nothing came before its header.
    int pair_line_ = 0;         ///< If its header is one number and then a line with two, that line.
    int expected_rows_ = 0;
    Case case_;
    Rows rows_;
    std::array<std::uint8_t, std::size_t{max_side} * max_side> walls_{};

    Rows strays_;                    ///< Rows that no header asked for.
    bool strays_touch_case_ = false; ///< They may be extra rows of the open case.
    bool strays_follow_prose_ = false;
    bool stray_repeats_row_ = false; ///< The first of them equals the open case's last row.
    bool prose_since_row_ = false;
    bool blank_since_row_ = false;

    bool any_case_ = false;
    int end_line_ = 0;
    Problem after_end_;
};

} // namespace tempter::judge
