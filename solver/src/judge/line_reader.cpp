#include "judge/line_reader.hpp"

#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

/// What starts a comment or a list item, or stresses text, in some language or other.
constexpr std::string_view margin_marks = " #*-+%!~_=";
constexpr std::size_t longest_margin = 16;

bool has_digit(std::string_view text) {
    return std::ranges::any_of(text, is_digit);
}

bool is_margin(std::string_view text) {
    return std::ranges::all_of(text,
                               [](char mark) { return margin_marks.contains(mark) || separators.contains(mark); });
}

/// Whether the text lists the four kinds of cell in quotes, as the problem's statement does.
bool is_legend(std::string_view text, const WordCounts& counts) {
    return counts.words == 4 && counts.word_size == 1 && text.find_first_of("'\"`") != std::string_view::npos &&
           std::ranges::all_of(std::string_view(".XSD"), [&](char cell) { return text.contains(cell); });
}

Numbers next_header(std::string_view text) {
    const Numbers numbers = find_numbers(text, 2);
    // Six numbers and then cells, as in "0 0 0 3 4 5 S.X.", are two headers.
    const std::string_view rest = trimmed(text.substr(numbers.end, 4));
    return numbers.count == 6 && !rest.empty() && is_cell(rest.front()) ? find_numbers(text, 2, 3) : numbers;
}

} // namespace

LineReader::LineReader(CaseBuilder& builder)
    : builder_(builder), listing_([this](std::string_view text, int line) { read_tidied(text, line); }) {}

void LineReader::read(std::string_view line) {
    line_ = ++lines_;
    while (line.ends_with(' ')) line.remove_suffix(1);
    if (listing_.expects_more() || !read_plain(line)) listing_.add(tidy(line), lines_);
}

void LineReader::read_tidied(std::string_view text, int line) {
    line_ = line;
    if (trimmed(text).empty()) builder_.add_blank_line();
    prose_on_line_ = false;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != markup_break && text[at] != comment_break) continue;
        read_piece(text.substr(begin, at - begin));
        if (text[at] == markup_break) prose_on_line_ = false;
        begin = at + 1;
    }
    read_piece(text.substr(begin));
}

/// A short cut for the two kinds of line that clean input has. The long way reads them the same.
bool LineReader::read_plain(std::string_view line) {
    if (line.empty()) return false;
    if (is_digit(line.front())) {
        const Numbers numbers = find_numbers(line, 1);
        if (numbers.count != 3 || numbers.end != line.size()) return false;
        margin_.clear();
        builder_.add_header({numbers, line_, numbers.only_blanks});
        return true;
    }
    if (std::ssize(line) != builder_.wanted_width() || !margin_.empty()) return false;
    if (!std::ranges::all_of(line, is_cell)) return false;
    builder_.add_row(line, line_);
    return true;
}

/// The numbers that open a piece's first header, if it has one.
Numbers LineReader::first_header(std::string_view piece) const {
    const Numbers numbers = find_numbers(piece, 1);
    // Beside other text, one number is a damaged cell or a part of the prose. Alone, it may be a part of a header.
    if (!is_margin(piece.substr(0, numbers.begin)) || !trimmed(piece.substr(numbers.end)).empty()) {
        return next_header(piece);
    }
    const WordCounts digits(piece.substr(numbers.begin));
    const bool row_of_digits = numbers.count != 2 && numbers.count != 3 && digits.characters > 1 &&
                               digits.characters == builder_.wanted_width();
    return row_of_digits ? Numbers{.begin = piece.size(), .end = piece.size()} : numbers;
}

void LineReader::read_piece(std::string_view piece) {
    Numbers numbers = first_header(piece);
    const std::string_view before = piece.substr(0, numbers.begin);
    const bool row_of_hashes = builder_.wanted_width() > 1 && WordCounts(before).cells >= builder_.wanted_width();
    if (numbers.count > 0 && is_margin(before) && !row_of_hashes) {
        if (numbers.count > 1 || !builder_.wants_rows()) margin_ = trimmed(before).substr(0, longest_margin);
    } else {
        read_text(without_margin(before));
        if (numbers.count > 2) margin_.clear();
    }

    while (numbers.count > 0) {
        piece.remove_prefix(numbers.end);
        const Numbers next = next_header(piece);
        std::string_view after = piece.substr(0, next.begin);
        // Marks that close the header's line, as in "**3 4 5**", join its margin. Hashes there are a row.
        if (next.count == 0 && is_margin(after) && !after.contains('#')) {
            margin_ = (margin_ + std::string(trimmed(after))).substr(0, longest_margin);
            after = {};
        }
        read_header(numbers, after);
        read_text(after);
        numbers = next;
    }
}

void LineReader::read_header(Numbers numbers, std::string_view after) {
    const bool remark = !WordCounts(after).mostly_cells();
    // In "3 4 1e3" or "3 4 10 ^ 9", what follows is a part of T.
    if (remark && numbers.values[2] != 0) {
        const bool glued = symbol_of(after.front()) != Symbol::separator;
        const bool aside = trimmed(after, " ").find_first_of("(#;") == 0;
        if (glued || (has_digit(after) && !aside)) numbers.whole = false;
    }
    // The first number of "Sample 1 3 4 5" belongs to the prose.
    if (prose_on_line_ && numbers.count == 4) numbers.count = 3;
    if (prose_on_line_ && numbers.count != 3) return;
    builder_.add_header({numbers, line_, numbers.only_blanks && !prose_on_line_ && !remark});
}

std::string_view LineReader::without_margin(std::string_view text) const {
    std::string marks(separators);
    for (const char mark : margin_marks) {
        if (mark != '#' && margin_.contains(mark)) marks += mark;
    }
    text = trimmed(text, marks);
    // Hashes are walls too, so no more of them go than the header had.
    for (std::size_t at = margin_.find('#'); at != std::string::npos && text.starts_with('#');) {
        text = trimmed(text.substr(1), marks);
        at = margin_.find('#', at + 1);
    }
    return text;
}

void LineReader::read_text(std::string_view text) {
    text = trimmed(text);
    const bool rule = text.find_first_not_of("-=:| ") == std::string_view::npos;
    if (text.empty() || (rule && text.contains('|'))) return;
    const WordCounts counts(text);
    if (!builder_.wants_rows() && (is_legend(text, counts) || (prose_on_line_ && counts.cells < 2))) {
        read_prose(text, counts);
    } else if (counts.foreign == 0) {
        read_cells(text, counts);
    } else if (!read_row_with_remark(text)) {
        const bool row_shaped = counts.characters == builder_.wanted_width() &&
                                (counts.words == 1 || counts.word_size == 1) &&
                                (counts.cells > 0 || counts.foreign <= '~');
        if (counts.mostly_cells() || (row_shaped && !rule && !prose_on_line_)) {
            builder_.add_damaged_row(text, counts.characters, counts.foreign, line_);
        } else {
            read_prose(text, counts);
        }
    }
}

/// Reads a line such as "..XD  <- the door", if a case is waiting for those cells.
bool LineReader::read_row_with_remark(std::string_view text) {
    const int width = builder_.wanted_width();
    if (width == 0) return false;
    std::string_view remark = text;
    int cells = 0;
    for (std::string_view rest = text;; remark = rest) {
        const std::string_view word = take_word(rest);
        const bool opens_comment = word == "#" && cells > 0 && cells % width == 0;
        if (word.empty() || opens_comment || !std::ranges::all_of(word, is_cell)) break;
        cells += static_cast<int>(word.size());
    }
    const WordCounts counts(remark);
    if (cells == 0 || cells % width != 0 || counts.mostly_cells() || counts.word_size == 1) return false;
    text.remove_suffix(remark.size());
    read_cells(trimmed(text), WordCounts(text));
    builder_.add_prose(line_);
    prose_on_line_ = true;
    return true;
}

void LineReader::read_cells(std::string_view text, const WordCounts& counts) {
    // Gaps show where rows end only if the words are rows. Otherwise the line is one row, or else the whole board:
    // cutting any other line to the header's width would hide a header with N and M swapped.
    const bool words_are_rows = counts.words > 1 && counts.word_size != 1;
    int width = builder_.wanted_width();
    if (width == 0 || (!words_are_rows && counts.cells != builder_.wanted_board())) {
        width = words_are_rows && counts.word_size != 0 ? counts.word_size : counts.cells;
    }

    std::string row;
    const auto end_row = [&] {
        if (!row.empty()) builder_.add_row(row, line_);
        row.clear();
    };
    while (!text.empty()) {
        const char gap = text[text.find_first_not_of(' ')];
        const std::string_view word = take_word(text);
        if (words_are_rows && std::ssize(row) + std::ssize(word) > width) end_row();
        if (words_are_rows && !row.empty() && !is_cell(gap)) {
            builder_.add_damaged_row(row.append(word).append(text), counts.cells, gap, line_);
            return;
        }
        for (const char cell : word) {
            row += cell;
            if (!words_are_rows && std::ssize(row) == width) end_row();
        }
    }
    end_row();
}

void LineReader::read_prose(std::string_view text, const WordCounts& counts) {
    builder_.add_prose(line_);
    // If a board follows "3 x 5" or "N=3 M=4 T=5", this is the line to mend.
    if (counts.words == 3 && has_digit(text) && !prose_on_line_ && !builder_.wants_rows()) {
        builder_.add_header({{.count = 3, .values = {1, 1, 1}, .whole = false}, line_, false});
    }
    prose_on_line_ = true;
}

} // namespace tempter::judge
