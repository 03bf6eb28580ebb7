#include "judge/line_reader.hpp"

#include "judge/line_splitter.hpp"
#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::judge {
namespace {

/// What starts a comment or a list item, or marks text as bold or italic, in some language or other.
constexpr std::string_view margin_marks = " #*-+%!~_=";
/// Enough for nested comments and lists. The cap keeps a line of nothing but marks from slowing every row after it.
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

/// How much of an unfinished line can be read now, as it would be if the line were whole.
std::size_t end_of_whole_cases(std::string_view text) {
    const std::size_t last_break = text.find_last_of(std::string{markup_break, comment_break});
    if (last_break != std::string_view::npos) return last_break + 1;
    std::size_t last_header = 0;
    for (std::size_t at = 0; at < text.size();) {
        const Numbers numbers = find_numbers(text.substr(at), 3);
        if (numbers.count > 0) last_header = at + numbers.begin;
        at += numbers.end;
    }
    // The largest board fits many times over, so this much text with no header in it is not one case.
    constexpr std::size_t longest_case = 2 * longest_line_part;
    return text.size() - last_header > longest_case ? text.size() : last_header;
}

} // namespace

LineReader::LineReader(CaseBuilder& builder)
    : builder_(builder), listing_([this](std::string_view text, int line) { read_tidied(text, line); }) {}

void LineReader::read(std::string_view text, bool ends_line) {
    if (in_long_line_ || !ends_line) return read_part(text, ends_line);
    line_ = ++lines_;
    while (text.ends_with(' ')) text.remove_suffix(1);
    if (listing_.expects_more() || !read_plain(text)) listing_.add(tidy(text), lines_);
}

void LineReader::read_part(std::string_view part, bool ends_line) {
    if (!in_long_line_) {
        listing_.flush();
        prose_on_line_ = false;
    }
    line_ = lines_ + 1;
    unread_ += tidy(part);
    const std::size_t end = ends_line ? unread_.size() : end_of_whole_cases(unread_);
    if (end > 0) read_pieces(std::string_view(unread_).substr(0, end));
    unread_.erase(0, end);
    in_long_line_ = !ends_line;
    if (ends_line) ++lines_;
}

void LineReader::read_tidied(std::string_view text, int line) {
    line_ = line;
    if (trimmed(text).empty()) builder_.add_blank_line();
    prose_on_line_ = false;
    read_pieces(text);
}

void LineReader::read_pieces(std::string_view text) {
    std::size_t begin = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != markup_break && text[at] != comment_break) continue;
        read_piece(text.substr(begin, at - begin));
        if (text[at] == markup_break) prose_on_line_ = false;
        begin = at + 1;
    }
    read_piece(text.substr(begin));
}

/// A fast path for a bare header or a bare row, which is all that clean input has. `read_tidied` would read them the
/// same.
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
    // A "#" may also be a wall, so remove only as many as stood before the header.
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
    // "S.X. ...D" is two rows, and "S . X ." is one. A line like the second is cut into rows only if it holds the whole
    // board: cutting any other to the header's width would hide a header with N and M swapped.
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
    // "3 x 5" or "N=3 M=4 T=5" may be a damaged header. If a board follows, its error then names this line.
    if (counts.words == 3 && has_digit(text) && !prose_on_line_ && !builder_.wants_rows()) {
        builder_.add_header({{.count = 3, .values = {1, 1, 1}, .whole = false}, line_, false});
    }
    prose_on_line_ = true;
}

} // namespace tempter::judge
