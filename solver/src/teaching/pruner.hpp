// The pruning rules of the classroom search, each a switch. They are written to be read, one cell at a time;
// stages/bitboard.cpp is the fast form of the same ideas.
#pragma once

#include "tempter/board.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tempter::teaching {

/// How one call of the search ends. The first six are cuts, by the rule of that name, in the order that they are tried.
enum class Outcome : std::uint8_t {
    parity,
    distance,
    cells,
    reach,
    dead_ends,
    colours,
    open,    ///< Nothing stops it, so it tries each exit.
    stuck,   ///< It has no exit.
    early,   ///< At the door before T.
    late,    ///< Not at the door at T.
    escaped, ///< At the door at T.
};

inline constexpr int rule_count = 6;

[[nodiscard]] constexpr std::string_view name_of(Outcome outcome) {
    constexpr std::string_view names[] = {"parity", "distance", "cells", "reach", "dead_ends", "colours",
                                          "open",   "stuck",    "early", "late",  "escaped"};
    return names[static_cast<int>(outcome)];
}

/// The rules that are on: bit i stands for the i-th `Outcome`.
struct Rules {
    unsigned bits = 0;

    [[nodiscard]] bool has(Outcome rule) const { return (bits >> static_cast<unsigned>(rule) & 1U) != 0; }
    bool operator==(const Rules&) const = default;
};

inline constexpr Rules all_rules{(1U << rule_count) - 1};

struct Ruling {
    Outcome outcome = Outcome::open;
    unsigned exits = 0; ///< For `open`: bit i is set if direction i is to be tried.
    int need = 0;       ///< For a cut that compares two numbers: what it takes to get out,
    int have = 0;       ///< and what there is. Both are 0 if the door is cut off.
    int colour = 0;     ///< For `colours`: the one that runs out.
};

enum class Floor : std::uint8_t {
    gone,     ///< A wall, or on the path.
    free,     ///< The counting rules see it.
    apart,    ///< Set aside by reachability.
    dead_end, ///< Set aside by the dead-end rule.
};

/// The floor as the search leaves it, and what the rules make of it.
class Pruner {
public:
    /// Requires a valid board.
    Pruner(const Board& board, Rules rules);

    /// Takes a free cell onto the path, or gives it back.
    void enter(int cell);
    void leave(int cell);

    /// Rules on the dog at the end of the path, with `left` moves to go. Takes constant time, or with reachability
    /// or dead ends on, time linear in the board's size.
    [[nodiscard]] Ruling rule(int at, int left);

    /// The floor as the last ruling saw it. Valid until the path changes.
    [[nodiscard]] const std::vector<Floor>& seen() const { return narrowed_ ? seen_ : floor_; }

    [[nodiscard]] int next(int cell, int direction) const { return places_[cell].next[direction]; }

    /// The work of all rulings so far, in the steps of `Budget`.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    struct Place {
        std::array<int, 4> next;
        int colour;
        int distance; ///< To the door, as if there were no walls.
    };

    [[nodiscard]] bool is_free(int cell) const { return cell != no_cell && seen()[cell] == Floor::free; }
    [[nodiscard]] int ways_into(int cell, int at) const;
    void narrow();
    void set_aside(int cell, Floor why);
    void drop_unreached(int at);
    void drop_dead_ends(int at);

    Rules rules_;
    int door_;
    std::vector<Place> places_;
    std::vector<Floor> floor_;
    std::array<int, 2> free_{}; ///< The free cells of `floor_`, by colour.
    bool narrowed_ = false;     ///< Whether this ruling has made its own copy of the floor.
    std::vector<Floor> seen_;
    std::array<int, 2> seen_free_{};
    std::vector<int> waiting_;
    std::uint64_t work_ = 0;
};

} // namespace tempter::teaching
