#include "tempter/writer.hpp"

namespace tempter::judge {

std::string write_input(std::span<const Puzzle> puzzles, Layout layout) {
    const std::string line_end = std::string(layout.trailing_spaces ? " " : "") + (layout.crlf ? "\r\n" : "\n");
    std::string text;
    for (const auto& [board, time] : puzzles) {
        text += std::to_string(board.rows) + ' ' + std::to_string(board.cols) + ' ' + std::to_string(time) + line_end;
        const std::string cells = cells_of(board);
        for (int first = 0; first < board.size(); first += board.cols) {
            text.append(cells, first, board.cols).append(line_end);
        }
    }
    return text + "0 0 0" + line_end;
}

} // namespace tempter::judge
