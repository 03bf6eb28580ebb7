// Finds rows in source code, by its brackets and quotes alone, so that the language does not matter.
#include "judge/maze/rows.hpp"
#include "judge/maze/text.hpp"
#include "judge/maze/words.hpp"
#include "judge/maze/wordy_rows.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tempter::judge {
namespace {

/// Rows by the number of the bracket that holds them; 0 for those outside any.
using Families = std::map<int, std::vector<Row>>;

/// What a bracket holds besides rows.
struct Contents {
    std::vector<int> other_items; ///< The lines of items such as a name, a list of one, or a repeat by "*".
    bool has_brackets = false;
    bool has_keys = false; ///< It is a record, whose items need not be alike.
};

class Scanner {
public:
    Families lists;
    Families strings;
    std::map<int, Contents> contents;
    bool is_matlab = false; ///< In a square bracket, a semicolon or the end of a line ended a row.

    void scan(int line, Cell text) {
        // A whole array may stand in a comment. In one that does not, a comment holds a row that was taken out.
        is_comment_ = trimmed(text).starts_with('#') || trimmed(text).starts_with('%');
        const bool may_hold_row = text.find_first_of(U"[{(\"'01") != Cell::npos;
        if (is_comment_ && may_hold_row && open_.size() > 1 && !open_.back().is_in_comment) return;
        for (std::size_t at = 0; at < text.size() && !begins_comment(text, at);) {
            const char32_t character = text[at];
            std::size_t end = at + 1;
            if (open_.size() > 1 && text.substr(at).starts_with(U"/*") && text.substr(at + 2).contains(U"*/")) {
                end = text.find(U"*/", at + 2) + 2;
            } else if (Cell(U"[{(").contains(character)) {
                open(character, text.substr(0, at));
            } else if (Cell(U"]})").contains(character)) {
                close();
            } else if (character == ';') {
                is_matlab |= is_in_square_row();
                end_row();
            } else if (character == '"' || character == '\'') {
                end = end_of_string(text, at);
                add_string(line, unquoted(text.substr(at, end - at)));
                add_word(line, text.substr(at, end - at));
            } else if (!Cell(U" \t,").contains(character)) {
                end = std::min(text.size(), text.find_first_of(U" \t,;[]{}()\"'", at));
                note_bare_word(line, text, at, end);
                add_word(line, text.substr(at, end - at));
            }
            at = end;
        }
        // An inner list may be wrapped over lines. In any other, each line is a row.
        if (is_inner_) return;
        is_matlab |= is_in_square_row() && !text.contains(',');
        end_row();
    }

private:
    struct Bracket {
        int number = 0;
        char32_t character = 0;
        bool is_in_comment = false;
    };

    [[nodiscard]] bool is_in_square_row() const { return open_.back().character == '[' && words_.size() >= 2; }

    /// A "#" or a "%" may also be a wall, or an operator.
    [[nodiscard]] bool begins_comment(Cell text, std::size_t at) const {
        if (text.substr(at).starts_with(U"//")) return true;
        if (open_.size() == 1 || open_.back().is_in_comment || !Cell(U"#%").contains(text[at])) return false;
        const Cell before = trimmed(text.substr(0, at));
        if (text[at] == '%' && !before.empty() && !Cell(U";,]").contains(before.back())) return false;
        return !collects_ || starts_with_word(trimmed(text.substr(at + 1, 8)));
    }

    void note_bare_word(int line, Cell text, std::size_t begin, std::size_t end) {
        const Cell before = trimmed(text.substr(0, begin));
        const Cell after = trimmed(text.substr(end));
        const bool is_whole_item = (before.empty() || Cell(U",[{(").contains(before.back())) &&
                                   (after.empty() || Cell(U",]})(").contains(after.front()));
        Contents& own = contents[open_.back().number];
        own.has_keys |= text[end - 1] == ':' || text[begin] == ':';
        const bool is_new_line = own.other_items.empty() || own.other_items.back() != line;
        if (is_new_line && (text[begin] == '*' || (is_whole_item && text[begin] != '+')))
            own.other_items.push_back(line);
    }

    void open(char32_t character, Cell before) {
        contents[open_.back().number].has_brackets = true;
        // A call such as f(0, 0) is no row, but a tuple in a list is.
        collects_ = character != '(' || before.empty() || !is_ascii_letter(before.back());
        is_named_ = trimmed(before).ends_with('=') || trimmed(before).ends_with(':');
        is_inner_ = open_.back().character == character && !is_named_;
        open_.push_back({++opened_, character, is_comment_});
        words_.clear();
        rows_.clear();
    }

    void close() {
        if (open_.size() == 1) return;
        const bool is_list_of_one = words_.size() == 1 && rows_.empty() && !is_named_;
        end_row();
        const int own = open_.back().number;
        open_.pop_back();
        if (is_list_of_one) contents[open_.back().number].other_items.push_back(first_line_);
        for (Row& row : rows_)
            lists[rows_.size() > 1 || is_named_ ? own : open_.back().number].push_back(std::move(row));
        rows_.clear();
        collects_ = false;
    }

    void end_row() {
        if (words_.size() >= 2) rows_.emplace_back(row_of(first_line_, words_)).last_line = last_line_;
        words_.clear();
    }

    void add_word(int line, Cell word) {
        if (!collects_) return;
        if (words_.empty()) first_line_ = line;
        last_line_ = line;
        words_.push_back(word);
    }

    void add_string(int line, Cell string) {
        while (!string.empty()) {
            const Cell part = string.substr(0, string.find(U"\\n"));
            string.remove_prefix(std::min(string.size(), part.size() + 2));
            if (part.size() < 2) continue;
            // Among strings, one of spaces alone is a row of floor.
            const bool is_row = looks_like_row(part) || (trimmed(part).empty() && open_.size() > 1);
            strings[open_.back().number].push_back(
                {.line = line, .cells = characters_of(part), .is_doubtful = !is_row});
        }
    }

    std::vector<Bracket> open_{1};
    int opened_ = 0;
    bool collects_ = false; ///< The innermost open bracket holds no other so far.
    bool is_named_ = false; ///< It is a value by itself, and no row of the bracket around it.
    bool is_inner_ = false;
    bool is_comment_ = false;
    std::vector<Cell> words_;
    int first_line_ = 0;
    int last_line_ = 0;
    std::vector<Row> rows_;
};

std::size_t cells_in(const std::vector<Row>& rows) {
    std::size_t cells = 0;
    for (const Row& row : rows) cells += row.cells.size();
    return cells;
}

/// Keeps the rows of a family that are a maze's, and returns the lines of the other items that stand among them.
std::vector<int> settle_family(std::vector<Row>& rows, const Contents& contents, bool are_lists) {
    if (are_lists) accept_word_cells(rows, true);
    std::multiset<int> dropped;
    for (const Row& row : rows) dropped.insert(row.line);
    settle_doubts(rows);
    if (contents.has_keys) return {};
    for (const Row& row : rows) dropped.erase(dropped.find(row.line));
    // In a list that holds no other, the items are the cells.
    if (!are_lists || contents.has_brackets) dropped.insert(contents.other_items.begin(), contents.other_items.end());
    return {dropped.begin(), dropped.end()};
}

/// A list that stands apart, but has the maze's width and symbols, may be a row that the code adds to it.
void note_rows_apart(ArrayRows& array, std::span<const Row> apart) {
    const int width = usual_width(array.rows);
    std::set<Cell> symbols;
    for (const Row& row : array.rows) symbols.insert(row.cells.begin(), row.cells.end());
    for (const Row& row : apart) {
        const auto is_shared = [&](Cell cell) { return symbols.contains(cell) && cell != U"-1"; };
        if (width > 2 && row.width() == width && std::ranges::all_of(row.cells, is_shared))
            array.unread_lines.push_back(row.line);
    }
}

/// Beside the largest array, a list by itself or a list of pairs is something else: an end, or the four directions.
ArrayRows rows_of(Families families, std::map<int, Contents>& contents, bool are_lists) {
    std::size_t most = 0;
    std::map<int, std::vector<int>> unread;
    for (auto& [number, rows] : families) {
        unread[number] = settle_family(rows, contents[number], are_lists);
        most = std::max(most, cells_in(rows));
    }
    const auto is_pair = [](const Row& row) { return row.cells.size() == 2; };
    const bool has_wide_rows = std::ranges::any_of(
        families, [&](const auto& family) { return family.second.size() > 1 && usual_width(family.second) > 2; });
    ArrayRows array;
    std::vector<Row> apart;
    for (auto& [number, rows] : families) {
        const bool is_largest = cells_in(rows) == most;
        if (has_wide_rows && (number == 0 || std::ranges::all_of(rows, is_pair))) std::erase_if(rows, is_pair);
        const bool is_taken = is_largest || (rows.size() > 1 && usual_width(rows) > 2);
        if (is_taken && number != 0 && rows.size() > 1)
            std::ranges::copy(unread[number], std::back_inserter(array.unread_lines));
        std::ranges::move(rows, std::back_inserter(is_taken ? array.rows : apart));
    }
    std::ranges::stable_sort(array.rows, {}, &Row::line);
    note_rows_apart(array, apart);
    return array;
}

} // namespace

ArrayRows rows_by_bracket(Lines lines) {
    Scanner scanner;
    for (int line = 1; const Cell text : lines) scanner.scan(line++, text);
    ArrayRows lists = rows_of(std::move(scanner.lists), scanner.contents, true);
    ArrayRows strings = rows_of(std::move(scanner.strings), scanner.contents, false);
    lists.is_matlab = scanner.is_matlab;
    return cells_in(lists.rows) >= cells_in(strings.rows) ? lists : strings;
}

} // namespace tempter::judge
