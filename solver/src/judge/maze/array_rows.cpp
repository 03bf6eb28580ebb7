// Finds rows in source code, by its brackets and quotes alone, so that the language does not matter.
#include "judge/maze/rows.hpp"
#include "judge/maze/text.hpp"

#include <algorithm>
#include <map>

namespace tempter::judge {
namespace {

/// Rows by the number of the bracket that holds them; 0 for those outside any.
using Families = std::map<int, std::vector<Row>>;

class Scanner {
public:
    Families lists;
    Families strings;

    void scan(int line, Cell text) {
        // A whole array may stand in a comment. In one that does not, a comment holds a row that was taken out.
        is_comment_ = trimmed(text).starts_with('#') || trimmed(text).starts_with('%');
        const bool may_hold_row = text.find_first_of(U"[{(\"'01") != Cell::npos;
        if (is_comment_ && may_hold_row && open_.size() > 1 && !open_.back().is_in_comment) return;
        for (std::size_t at = 0; at < text.size() && !text.substr(at).starts_with(U"//");) {
            const char32_t character = text[at];
            std::size_t end = at + 1;
            if (open_.size() > 1 && text.substr(at).starts_with(U"/*") && text.substr(at + 2).contains(U"*/")) {
                end = text.find(U"*/", at + 2) + 2;
            } else if (Cell(U"[{(").contains(character)) {
                open(character, text.substr(0, at));
            } else if (Cell(U"]})").contains(character)) {
                close();
            } else if (character == ';') {
                end_row();
            } else if (character == '"' || character == '\'') {
                end = end_of_string(text, at);
                add_string(line, unquoted(text.substr(at, end - at)));
                add_word(line, text.substr(at, end - at));
            } else if (!Cell(U" \t,").contains(character)) {
                end = std::min(text.size(), text.find_first_of(U" \t,;[]{}()\"'", at));
                add_word(line, text.substr(at, end - at));
            }
            at = end;
        }
        // An inner list may be wrapped over lines. In any other, each line is a row.
        if (!is_inner_) end_row();
    }

private:
    struct Bracket {
        int number = 0;
        char32_t character = 0;
        bool is_in_comment = false;
    };

    void open(char32_t character, Cell before) {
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
        end_row();
        const int own = open_.back().number;
        open_.pop_back();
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

/// Beside the largest array, a list by itself or a list of pairs is something else: an end, or the four directions.
std::vector<Row> rows_of(Families families) {
    std::size_t most = 0;
    for (auto& [number, rows] : families) {
        settle_doubts(rows);
        most = std::max(most, cells_in(rows));
    }
    const auto is_pair = [](const Row& row) { return row.cells.size() == 2; };
    const bool has_wide_rows = std::ranges::any_of(
        families, [&](const auto& family) { return family.second.size() > 1 && usual_width(family.second) > 2; });
    std::vector<Row> all;
    for (auto& [number, rows] : families) {
        const bool is_largest = cells_in(rows) == most;
        if (has_wide_rows && (number == 0 || std::ranges::all_of(rows, is_pair))) std::erase_if(rows, is_pair);
        if (is_largest || (rows.size() > 1 && usual_width(rows) > 2)) std::ranges::move(rows, std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &Row::line);
    return all;
}

} // namespace

std::vector<Row> rows_by_bracket(Lines lines) {
    Scanner scanner;
    for (int line = 1; const Cell text : lines) scanner.scan(line++, text);
    std::vector<Row> lists = rows_of(std::move(scanner.lists));
    std::vector<Row> strings = rows_of(std::move(scanner.strings));
    return cells_in(lists) >= cells_in(strings) ? lists : strings;
}

} // namespace tempter::judge
