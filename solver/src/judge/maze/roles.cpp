#include "judge/maze/roles.hpp"

#include "core/graph.hpp"
#include "judge/maze/conventions.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <map>

namespace tempter::judge {
namespace {

using conventions::is_in;
using enum MazeFault;

/// `no_cell` for a wall, or a place off the board.
int floor_at(Place place, const Board& board) {
    const bool is_inside = place.row >= 0 && place.row < board.rows && place.col >= 0 && place.col < board.cols;
    return is_inside && board.is_floor(place.row * board.cols + place.col) ? place.row * board.cols + place.col
                                                                           : no_cell;
}

bool has_path(const Board& board) {
    return !shortest_path(graph_of(board)).empty();
}

class Interpreter {
public:
    Interpreter(const Grid& grid, const MazeOptions& options) : grid_(&grid), options_(&options) {
        std::map<Cell, int> numbers;
        for (const Row& row : grid.rows) {
            for (const Cell cell : row.cells) {
                const auto [place, is_new] = numbers.try_emplace(cell, static_cast<int>(entries_.size()));
                if (is_new) entries_.push_back({.cell = cell});
                entries_[place->second].cells.push_back(static_cast<int>(symbol_of_.size()));
                symbol_of_.push_back(place->second);
            }
        }
    }

    Maze read(const std::vector<Symbol>& declared) {
        if (entries_.size() > most_symbols) return {.problem = {.fault = no_grid}};
        // Walls given as an option replace those that the text declares.
        assign_listed(declared);
        for (Entry& entry : entries_) {
            if (entry.role && !options_->roles.empty()) entry.role = Role::floor;
        }
        assign_listed(options_->roles);
        assign_marker(Role::start, conventions::starts, conventions::lone_starts);
        assign_marker(Role::door, conventions::doors, conventions::lone_doors);
        assign_numbered_ends();
        assign_terrain(declared);

        std::vector<Entry*> open;
        for (Entry& entry : entries_) {
            if (!entry.role) open.push_back(&entry);
        }
        if (open.empty()) return build();
        if (std::optional<Maze> maze = settle(open)) return std::move(*maze);
        // The guess is only for a preview. Most notations that write 0 and 1 mean 1 for a wall.
        for (Entry* entry : open) entry->role = entry->cell == U"0" ? Role::floor : Role::wall;
        Maze guess = build();
        // The ends come first, since they often show which symbol is the floor.
        if (guess.problem.fault == unread_ends || (guess.problem.fault == unclear_ends && guess.problem.found == 0))
            return guess;
        const auto wall = std::ranges::find(open, Role::wall, &Entry::role);
        const Entry& unclear = **(wall == open.end() ? open.begin() : wall);
        guess.problem = {
            .fault = unclear_walls, .line = line_of(unclear.cells.front()), .symbol = text_of(unclear.cell)};
        return guess;
    }

private:
    struct Entry {
        Cell cell;
        std::vector<int> cells;
        std::optional<Role> role;
    };

    static std::string text_of(Cell cell) {
        std::string text;
        for (const char32_t character : cell) append_character(text, character);
        return text;
    }

    [[nodiscard]] int rows() const { return static_cast<int>(grid_->rows.size()); }
    [[nodiscard]] int cols() const { return static_cast<int>(grid_->rows.front().cells.size()); }
    [[nodiscard]] int line_of(int cell) const { return grid_->rows[cell / cols()].line; }
    [[nodiscard]] bool has(Role role) const { return std::ranges::count(entries_, role, &Entry::role) > 0; }

    [[nodiscard]] bool is_on_border(int cell) const {
        return cell < cols() || cell / cols() == rows() - 1 || cell % cols() == 0 || cell % cols() == cols() - 1;
    }

    Entry* unassigned(Cell cell) {
        const auto found = std::ranges::find(entries_, cell, &Entry::cell);
        return found == entries_.end() || found->role ? nullptr : &*found;
    }

    void assign_listed(const std::vector<Symbol>& symbols) {
        for (Entry& entry : entries_) {
            const auto found = std::ranges::find(symbols, text_of(entry.cell), &Symbol::text);
            if (found != symbols.end()) entry.role = found->role;
        }
    }

    void assign_marker(Role role, Cell sure, Cell if_lone) {
        // Every sure marker is taken, so that an S beside an s is two starts, and not a start and a mystery.
        for (Entry& entry : entries_) {
            if (!entry.role && is_in(sure, entry.cell)) entry.role = role;
        }
        const bool is_given = (role == Role::start ? options_->start : options_->door).has_value();
        for (std::size_t at = 0; at < if_lone.size() && !has(role) && !is_given; ++at) {
            Entry* entry = unassigned(if_lone.substr(at, 1));
            // A lone @ or * is a wall, unless something else is.
            const auto is_other_wall = [&](const Entry& other) {
                return &other != entry && conventions::is_wall(other.cell);
            };
            if (entry == nullptr || entry->cells.size() != 1) continue;
            if (!is_in(conventions::walls, entry->cell) || has(Role::start) ||
                std::ranges::any_of(entries_, is_other_wall))
                entry->role = role;
        }
    }

    /// Two numbers that each occur once, beside the terrain: 1 and 2 where walls are -1, or 2 and 3 among 0 and 1.
    void assign_numbered_ends() {
        for (const Cell pair : {U"23", U"12"}) {
            Entry* start = unassigned(pair.substr(0, 1));
            Entry* door = unassigned(pair.substr(1, 1));
            if (has(Role::start) || has(Role::door) || start == nullptr || door == nullptr) continue;
            const bool are_lone = start->cells.size() == 1 && door->cells.size() == 1;
            if (!are_lone && (pair != U"12" || unassigned(U"-1") == nullptr)) continue;
            start->role = Role::start;
            door->role = Role::door;
        }
    }

    void assign_terrain(const std::vector<Symbol>& declared) {
        for (Entry& entry : entries_) {
            if (entry.role) continue;
            const bool is_floor =
                entry.cell.empty() || is_in(conventions::floors, entry.cell) || is_in(conventions::slopes, entry.cell);
            if (is_floor || !options_->roles.empty())
                entry.role = Role::floor;
            else if (conventions::is_wall(entry.cell) || entry.cell == U"-1" || is_frame(entry))
                entry.role = Role::wall;
        }
        if (options_->roles.empty()) doubt_rivals(declared);
    }

    [[nodiscard]] bool is_frame(const Entry& entry) const {
        const auto is_outside = [&](int cell) { return is_on_border(cell); };
        return is_in(U"+-|", entry.cell) && std::ranges::all_of(entry.cells, is_outside) &&
               std::ranges::count(entries_, Cell(U"|"), &Entry::cell) > 0;
    }

    /// Where two symbols would mean the same, the less usual may mean something else: an "o" among dots may be a rock,
    /// and a "*" among "#" a trail.
    void doubt_rivals(const std::vector<Symbol>& declared) {
        for (const auto [role, weak] : {std::pair{Role::floor, conventions::weak_floors}, {Role::wall, U"*"}}) {
            const auto is_rival = [&](const Entry& entry) {
                return entry.role == role && !is_in(conventions::slopes, entry.cell);
            };
            if (!declared.empty() || std::ranges::count_if(entries_, is_rival) < 2) continue;
            for (Entry& entry : entries_) {
                if (entry.role == role && is_in(weak, entry.cell)) entry.role.reset();
            }
        }
    }

    /// A maze needs both walls and floor, so one open symbol takes the role that is missing. Of two, one is the wall.
    std::optional<Maze> settle(const std::vector<Entry*>& open) {
        const auto terrain = std::ranges::count(entries_, Role::wall, &Entry::role) +
                             std::ranges::count(entries_, Role::floor, &Entry::role);
        if (open.size() == 1 && (terrain <= 1 || (!has(Role::floor) && open[0]->cells.size() > 1))) {
            open[0]->role = has(Role::floor) ? Role::wall : Role::floor;
            return build();
        }
        if (open.size() != 2 || terrain > 0) return std::nullopt;

        std::vector<Maze> readings;
        for (const int wall : {0, 1}) {
            open[wall]->role = Role::wall;
            open[1 - wall]->role = Role::floor;
            Maze maze = build();
            if (maze.readable() && is_outer_wall(*open[wall], maze.board)) return maze;
            if (maze.problem.fault == second_start || maze.problem.fault == second_door) return maze;
            if (maze.readable() || (maze.problem.fault == unclear_ends && maze.problem.found > 0))
                readings.push_back(std::move(maze));
        }
        // Marked ends stand on neither symbol, so they tell the two apart only by being joined.
        if (readings.size() == 2)
            std::erase_if(readings, [](const Maze& maze) { return maze.readable() && !has_path(maze.board); });
        if (readings.size() == 1) return std::move(readings.front());
        for (Entry* entry : open) entry->role.reset();
        return std::nullopt;
    }

    /// It runs all round the outside, but for ends in its sides. A closed ring of 0 is as likely open floor.
    [[nodiscard]] bool is_outer_wall(const Entry& entry, const Board& board) const {
        const auto is_gap = [&](int cell) {
            return (cell / cols() % (rows() - 1) == 0) != (cell % cols() % (cols() - 1) == 0);
        };
        if (std::min(rows(), cols()) < 4) return false;
        const int gaps = (is_gap(board.start) ? 1 : 0) + (is_gap(board.door) ? 1 : 0);
        const auto on_border = std::ranges::count_if(entry.cells, [&](int cell) { return is_on_border(cell); });
        return on_border + gaps == 2 * (rows() + cols()) - 4 && (gaps == 2 || entry.cell != U"0") && has_path(board);
    }

    /// Requires that every symbol has a role.
    [[nodiscard]] Maze build() const {
        Maze maze{
            .board = {.rows = rows(), .cols = cols()}, .line = grid_->rows.front().line, .notation = grid_->notation};
        for (const int symbol : symbol_of_) maze.board.walls.push_back(entries_[symbol].role == Role::wall ? 1 : 0);
        for (const Entry& entry : entries_) {
            maze.legend.push_back(
                {text_of(entry.cell), entry.role.value_or(Role::floor), static_cast<int>(entry.cells.size())});
            maze.has_slopes |= entry.role == Role::floor && is_in(conventions::slopes, entry.cell);
            if (entry.role != Role::floor || !entry.cell.empty()) continue;
            maze.has_empty_row = std::ranges::any_of(grid_->rows, [](const Row& row) {
                return std::ranges::all_of(row.cells, [](Cell cell) { return cell.empty(); });
            });
        }
        place_end(Role::start, options_->start, maze.board.start, maze.start_source, maze);
        place_end(Role::door, options_->door, maze.board.door, maze.door_source, maze);
        if (maze.readable()) place_stated_ends(maze);
        if (maze.readable()) place_unmarked_ends(maze);
        if (maze.readable() && maze.board.start == maze.board.door) maze.problem = {.fault = bad_door};
        return maze;
    }

    void place_end(Role role, std::optional<Place> given, int& end, EndSource& source, Maze& maze) const {
        const bool is_start = role == Role::start;
        if (given) {
            source = EndSource::given;
            end = floor_at(*given, maze.board);
            if (end == no_cell && maze.readable()) maze.problem = {.fault = is_start ? bad_start : bad_door};
            return;
        }
        std::vector<int> marked;
        for (const Entry& entry : entries_) {
            if (entry.role == role) marked.insert(marked.end(), entry.cells.begin(), entry.cells.end());
        }
        std::ranges::sort(marked);
        if (marked.size() == 1) end = marked[0];
        if (marked.size() < 2 || !maze.readable()) return;
        maze.problem = {.fault = is_start ? second_start : second_door,
                        .line = line_of(marked[1]),
                        .found = line_of(marked[0]),
                        .symbol = text_of(entries_[symbol_of_[marked[1]]].cell)};
    }

    /// Outside code, places count from 0 or from 1. They are taken only if just one way puts them on the floor.
    void place_stated_ends(Maze& maze) const {
        const StatedEnds& stated = grid_->ends;
        const bool wants_start = maze.board.start == no_cell && stated.start;
        const bool wants_door = maze.board.door == no_cell && stated.door;
        const bool lacks_end =
            (maze.board.start == no_cell && !wants_start) || (maze.board.door == no_cell && !wants_door);
        if (stated.is_unread && lacks_end) {
            maze.problem = {.fault = unread_ends, .line = stated.line};
            return;
        }
        if (!wants_start && !wants_door) return;
        std::vector<std::pair<int, int>> ways;
        for (int base = 0; base <= (stated.is_code ? 0 : 1); ++base) {
            const auto floor_from = [&](const std::optional<Place>& place) {
                return place ? floor_at({place->row - base, place->col - base}, maze.board) : no_cell;
            };
            const int start = wants_start ? floor_from(stated.start) : maze.board.start;
            const int door = wants_door ? floor_from(stated.door) : maze.board.door;
            if ((!wants_start || start != no_cell) && (!wants_door || door != no_cell)) ways.emplace_back(start, door);
        }
        if (ways.size() != 1) {
            maze.problem = {.fault = unclear_ends, .line = stated.line, .found = static_cast<int>(ways.size())};
            return;
        }
        std::tie(maze.board.start, maze.board.door) = ways.front();
        if (wants_start) maze.start_source = EndSource::stated;
        if (wants_door) maze.door_source = EndSource::stated;
    }

    /// The gaps in an outer wall, if there are just enough; or else the first and last corners.
    void place_unmarked_ends(Maze& maze) const {
        Board& board = maze.board;
        const int missing = (board.start == no_cell ? 1 : 0) + (board.door == no_cell ? 1 : 0);
        if (missing == 0) return;
        std::vector<int> gaps;
        for (int cell = 0; cell < board.size(); ++cell) {
            if (is_on_border(cell) && board.is_floor(cell) && cell != board.start && cell != board.door)
                gaps.push_back(cell);
        }
        // An option that moves one end leaves the other where it would have been.
        const bool is_unmarked =
            missing == 2 || maze.start_source == EndSource::given || maze.door_source == EndSource::given;
        const bool uses_gaps = std::ssize(gaps) == missing || (is_unmarked && gaps.size() == 2);
        // Inside a closed wall, the corners are those of the room.
        const int inset = gaps.empty() && std::min(rows(), cols()) > 2 ? cols() + 1 : 0;
        const auto place = [&](int& end, EndSource& source, bool is_start) {
            if (end != no_cell) return;
            const int corner = is_start ? inset : board.size() - 1 - inset;
            if (uses_gaps)
                end = is_start ? gaps.front() : gaps.back();
            else if (is_unmarked && board.is_floor(corner))
                end = corner;
            if (end != no_cell)
                source = uses_gaps ? EndSource::gap : EndSource::corner;
            else if (maze.readable())
                maze.problem = {.fault = is_start ? no_start : no_door};
        };
        place(board.start, maze.start_source, true);
        place(board.door, maze.door_source, false);
    }

    const Grid* grid_;
    const MazeOptions* options_;
    std::vector<Entry> entries_;
    std::vector<int> symbol_of_; ///< For each cell, its place in `entries_`.
};

} // namespace

Maze interpret(const Grid& grid, const MazeOptions& options, const std::vector<Symbol>& declared) {
    return Interpreter(grid, options).read(declared);
}

} // namespace tempter::judge
