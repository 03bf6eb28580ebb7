#include "cli/prose.hpp"

#include "cli/sentences.hpp"

#include <algorithm>

namespace tempter::cli {
namespace {

constexpr std::string_view raise_the_limits = "raise --time-limit, --work-limit or --memory-limit";
constexpr std::string_view unknown_by_bug = "UNKNOWN, because of a bug in Tempter.\n";
/// A wider drawing would wrap in most terminals.
constexpr std::size_t widest_drawing = 100;

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

/// The board, with step numbers along the path; or arrows, where numbers would not fit a terminal.
std::string draw(const Board& board, std::string_view moves) {
    const std::size_t numbered_width = std::to_string(moves.size()).size() + 1;
    const bool numbered = numbered_width * board.cols <= widest_drawing;
    std::vector<std::string> labels;
    for (const char cell : cells_of(board)) labels.emplace_back(1, cell);
    int at = board.start;
    for (std::size_t step = 0; step < moves.size(); ++step) {
        const std::size_t direction = move_letters.find(moves[step]);
        if (step > 0) labels[at] = numbered ? std::to_string(step) : std::string(1, "^<v>"[direction]);
        at = board.neighbours(at)[direction];
    }
    std::string text;
    for (int cell = 0; cell < board.size(); ++cell) {
        text += (cell % board.cols == 0 ? "  " : "") + padded(labels[cell], numbered ? numbered_width : 1);
        if ((cell + 1) % board.cols == 0) text += '\n';
    }
    return text;
}

std::string list(const std::vector<Run>& runs) {
    std::string text;
    for (const auto [first, last] : runs) {
        text += (text.empty() ? "" : ", ") + std::to_string(first);
        if (last > first + 2) text += ", " + std::to_string(first + 2);
        if (last > first) text += (last > first + 6 ? ", ..., " : ", ");
        if (last == first + 6) text += std::to_string(first + 4) + ", ";
        if (last > first) text += std::to_string(last);
    }
    return text;
}

} // namespace

std::string as_prose(const Answer& answer, const Puzzle& puzzle) {
    switch (answer.verdict) {
    case Verdict::yes:
        return "YES: " + answer.moves + '\n' + draw(puzzle.board, answer.moves);
    case Verdict::no:
        return "NO: " + explain(answer, puzzle.time) + ".\n";
    default:
        if (answer.error != Error::none) return std::string(unknown_by_bug);
        return "UNKNOWN: a limit was reached before the answer was found; " + std::string(raise_the_limits) + ".\n";
    }
}

std::string as_prose(const Times& times, const Puzzle& /*puzzle*/) {
    if (times.error != Error::none) return std::string(unknown_by_bug);
    if (times.yes.empty() && times.unknown.empty()) return "NO for every T: walls separate S from D.\n";
    std::string text;
    if (!times.yes.empty()) text += "YES for T = " + list(times.yes) + '\n';
    if (!times.unknown.empty()) {
        text += "UNKNOWN for T = " + list(times.unknown) + " (" + std::string(raise_the_limits) + ")\n";
    }
    text += "NO for every other T\n";
    if (const std::optional<Extremes> extremes = extremes_of(times)) {
        const auto& [shortest, found, possible] = *extremes;
        text += "Shortest " + std::to_string(shortest) + ", longest ";
        text += (found == possible ? "" : "at least " + std::to_string(found) + " and at most ") +
                std::to_string(possible) + '\n';
    }
    return text;
}

std::string as_prose(const Counts& counts, const Puzzle& puzzle) {
    if (counts.error != Error::none) return std::string(unknown_by_bug);
    if (counts.too_wide) return "Too wide to count: its open areas are too large, and higher limits would not help.\n";
    if (counts.status == Counts::Status::too_large) return "Too large to count within --memory-limit.\n";
    if (counts.status == Counts::Status::unfinished) return "Too large to count within --time-limit or --work-limit.\n";
    if (counts.by_length.empty()) return "No paths: walls separate S from D.\n";
    std::size_t width = std::string_view("paths").size();
    for (const PathCount& count : counts.by_length) width = std::max(width, count.paths.size());
    std::string text = "moves  " + padded("paths", width) + '\n';
    for (const auto& [length, paths] : counts.by_length) {
        text += padded(std::to_string(length), 5) + "  " + padded(paths, width);
        text += length == puzzle.time ? "  <- T\n" : "\n";
    }
    return text + "In total: " + total_paths(counts) +
           "\nThrough every free cell: " + paths_through_every_cell(counts, puzzle.board) + '\n';
}

} // namespace tempter::cli
