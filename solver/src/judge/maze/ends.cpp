#include "judge/maze/ends.hpp"

#include "judge/maze/pointers.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace tempter::judge {
namespace {

using enum MazeFault;

/// One end of the maze that is being read, with what the text says of it.
struct End {
    Role role;
    int* cell;
    EndSource* source;
    const StatedEnd* stated;

    [[nodiscard]] bool is_missing() const { return *cell == no_cell; }
};

using Ends = std::array<End, 2>;
using CellPair = std::array<int, 2>;

void note_lines(Maze& maze, int first, int last) {
    std::set<int> lines(maze.end_lines.begin(), maze.end_lines.end());
    for (int line = first; line <= last; ++line) lines.insert(line);
    maze.end_lines.assign(lines.begin(), lines.end());
}

/// The different pairs of floor cells that the places of the `wanted` ends can mean. An end that is not wanted keeps
/// its cell.
std::set<CellPair> readings_of(const Ends& ends, std::array<bool, 2> wanted, Counting counting, const Board& board) {
    bool is_x_and_y = false;
    for (const std::size_t at : {0, 1}) {
        const StatedEnd& stated = *ends[at].stated;
        if (!wanted[at] || !stated.place) continue;
        is_x_and_y |= stated.is_x_and_y;
        if (stated.place->row == 0 || stated.place->col == 0) counting = Counting::from_zero;
    }
    std::set<CellPair> readings;
    for (int base = counting == Counting::from_one ? 1 : 0; base <= (counting == Counting::from_zero ? 0 : 1); ++base) {
        for (int order = 0; order <= (is_x_and_y ? 1 : 0); ++order) {
            CellPair cells{*ends[0].cell, *ends[1].cell};
            bool is_on_floor = true;
            for (const std::size_t at : {0, 1}) {
                if (!wanted[at]) continue;
                Place place = ends[at].stated->place.value_or(Place{-1, -1});
                if (order == 1 && ends[at].stated->is_x_and_y) std::swap(place.row, place.col);
                cells[at] = floor_at({place.row - base, place.col - base}, board);
                is_on_floor &= cells[at] != no_cell;
            }
            if (is_on_floor) readings.insert(cells);
        }
    }
    return readings;
}

/// Places are taken only if just one way of reading them puts them on the floor.
void place_stated_ends(const Ends& ends, Counting counting, Maze& maze) {
    const auto is_wanted = [](const End& end) { return end.is_missing() && end.stated->place && !end.stated->is_hint; };
    const std::array wanted{is_wanted(ends[0]), is_wanted(ends[1])};
    if (!wanted[0] && !wanted[1]) return;
    const std::set<CellPair> readings = readings_of(ends, wanted, counting, maze.board);
    if (readings.size() != 1) {
        const StatedEnd& first = *ends[wanted[0] ? 0 : 1].stated;
        maze.problem = {.fault = first.is_x_and_y && !readings.empty() ? unread_ends : unclear_ends,
                        .line = first.line,
                        .found = std::min(2, static_cast<int>(readings.size()))};
        return;
    }
    for (const std::size_t at : {0, 1}) {
        if (!wanted[at]) continue;
        *ends[at].cell = (*readings.begin())[at];
        *ends[at].source = EndSource::stated;
        note_lines(maze, ends[at].stated->line, ends[at].stated->last_line);
    }
}

/// True if it placed an end.
bool place_pointed_ends(const Ends& ends, std::span<const Pointer> pointers, Maze& maze) {
    const std::array missing{ends[0].is_missing(), ends[1].is_missing()};
    bool placed = false;
    for (const Pointer& pointer : pointers) {
        const std::size_t at = pointer.role == Role::start ? 0 : 1;
        const std::optional<int> cell = missing[at] ? cell_meant_by(pointer, pointers, maze.board) : std::nullopt;
        if (!cell) continue;
        if (*cell == no_cell || (!ends[at].is_missing() && *ends[at].cell != *cell)) {
            maze.problem = {.fault = unread_ends, .line = pointer.line};
            break;
        }
        *ends[at].cell = *cell;
        *ends[at].source = EndSource::stated;
        note_lines(maze, pointer.line, pointer.line);
        placed = true;
    }
    return placed;
}

/// The gaps in an outer wall, if there are just enough; or else the first and last corners. If a symbol or a place in
/// the text gives one end, the other must be given too, unless `may_use_corner`.
void place_usual_ends(const Ends& ends, bool may_use_corner, Maze& maze) {
    const Board& board = maze.board;
    const auto missing = std::ranges::count_if(ends, &End::is_missing);
    if (missing == 0) return;
    std::vector<int> gaps;
    for (int cell = 0; cell < board.size(); ++cell) {
        if (is_on_border(cell, board.rows, board.cols) && board.is_floor(cell) && cell != board.start &&
            cell != board.door)
            gaps.push_back(cell);
    }
    const bool is_unmarked = missing == 2 || may_use_corner;
    const bool uses_gaps = std::ssize(gaps) == missing || (is_unmarked && gaps.size() == 2);
    // Inside a closed wall, the corners are those of the room.
    const int inset = gaps.empty() && std::min(board.rows, board.cols) > 2 ? board.cols + 1 : 0;
    for (const End& end : ends) {
        if (!end.is_missing()) continue;
        const bool is_start = end.role == Role::start;
        const int corner = is_start ? inset : board.size() - 1 - inset;
        if (uses_gaps)
            *end.cell = is_start ? gaps.front() : gaps.back();
        else if (is_unmarked && board.is_floor(corner))
            *end.cell = corner;
        if (!end.is_missing())
            *end.source = uses_gaps ? EndSource::gap : EndSource::corner;
        else if (maze.readable())
            maze.problem = {.fault = is_start ? no_start : no_door};
    }
}

} // namespace

int floor_at(Place place, const Board& board) {
    const bool is_inside = place.row >= 0 && place.row < board.rows && place.col >= 0 && place.col < board.cols;
    const int cell = is_inside ? place.row * board.cols + place.col : no_cell;
    return is_inside && board.is_floor(cell) ? cell : no_cell;
}

bool is_on_border(int cell, int rows, int cols) {
    return cell < cols || cell / cols == rows - 1 || cell % cols == 0 || cell % cols == cols - 1;
}

void place_missing_ends(const Grid& grid, Maze& maze) {
    const Ends ends{End{Role::start, &maze.board.start, &maze.start_source, &grid.ends.start},
                    End{Role::door, &maze.board.door, &maze.door_source, &grid.ends.door}};
    place_stated_ends(ends, grid.ends.counting, maze);
    if (!maze.readable()) return;
    const bool is_pointed_at = place_pointed_ends(ends, grid.pointers, maze);
    if (!maze.readable()) return;

    // What is left of the text's words cannot be used. It must at least agree with the usual ends.
    const auto is_spoken_of = [](const End& end) { return end.is_missing() && end.stated->line != 0; };
    const std::array spoken_of{is_spoken_of(ends[0]), is_spoken_of(ends[1])};
    // An option that moves one end leaves the other where it would have been.
    const bool is_given = maze.start_source == EndSource::given || maze.door_source == EndSource::given;
    place_usual_ends(ends, is_given || is_pointed_at, maze);
    if (!spoken_of[0] && !spoken_of[1]) return;
    if (readings_of(ends, spoken_of, grid.ends.counting, maze.board).contains({maze.board.start, maze.board.door}))
        return;
    maze.problem = {.fault = unread_ends, .line = ends[spoken_of[0] ? 0 : 1].stated->line};
    for (const std::size_t at : {0, 1}) {
        if (spoken_of[at]) *ends[at].cell = no_cell;
    }
}

} // namespace tempter::judge
