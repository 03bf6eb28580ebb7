#include "tempter/board.hpp"

#include <algorithm>

namespace tempter {

bool Board::is_valid() const {
    return validate(*this) == Error::none;
}

Error validate(const Board& board) {
    if (board.rows < 1 || board.rows > max_side || board.cols < 1 || board.cols > max_side) return Error::invalid_size;
    if (std::ssize(board.walls) != board.size()) return Error::invalid_walls;
    const auto on_floor = [&](int cell) { return cell >= 0 && cell < board.size() && board.is_floor(cell); };
    if (!on_floor(board.start)) return Error::invalid_start;
    if (!on_floor(board.door)) return Error::invalid_door;
    return board.start == board.door ? Error::start_is_door : Error::none;
}

Error validate(const Puzzle& puzzle) {
    if (const Error error = validate(puzzle.board); error != Error::none) return error;
    return puzzle.time < 0 || puzzle.time > max_time ? Error::invalid_time : Error::none;
}

std::optional<Board> board_from_cells(int rows, int cols, std::string_view cells) {
    if (cells.find_first_not_of(".XSD") != std::string_view::npos) return std::nullopt;
    if (std::ranges::count(cells, 'S') != 1 || std::ranges::count(cells, 'D') != 1) return std::nullopt;
    Board board{.rows = rows,
                .cols = cols,
                .start = static_cast<int>(cells.find('S')),
                .door = static_cast<int>(cells.find('D')),
                .walls = std::vector<std::uint8_t>(cells.size())};
    std::ranges::transform(cells, board.walls.begin(), [](char cell) { return cell == 'X'; });
    if (!board.is_valid()) return std::nullopt;
    return board;
}

std::string cells_of(const Board& board) {
    std::string cells(board.size(), '.');
    std::ranges::transform(board.walls, cells.begin(), [](std::uint8_t wall) { return wall != 0 ? 'X' : '.'; });
    cells[board.start] = 'S';
    cells[board.door] = 'D';
    return cells;
}

std::string moves_along(const Board& board, std::span<const int> cells) {
    std::string moves;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const int step = cells[i] - cells[i - 1];
        // Vertical steps are tested first: on a board of one column they too change the index by 1.
        if (step == board.cols || step == -board.cols) {
            moves += step > 0 ? 'D' : 'U';
        } else {
            moves += step > 0 ? 'R' : 'L';
        }
    }
    return moves;
}

bool is_escape(const Board& board, std::string_view moves) {
    std::vector<bool> entered(board.size());
    int at = board.start;
    for (const char move : moves) {
        const std::size_t direction = move_letters.find(move);
        if (direction == std::string_view::npos) return false;
        entered[at] = true;
        at = board.neighbours(at)[direction];
        if (at == no_cell || entered[at]) return false;
    }
    return at == board.door;
}

} // namespace tempter
