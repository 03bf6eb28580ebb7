// What a person needs to see to check a NO by eye. None of it depends on T: `Answer` says which piece is the proof.
#pragma once

#include "engine/ceilings.hpp"
#include "tempter/board.hpp"

#include <cstdint>
#include <vector>

namespace tempter::teaching {

enum class CellUse : std::uint8_t {
    wall,
    unreachable, ///< Walls separate it from the start.
    useless,     ///< The dog can get there, but not on to the door.
    usable,      ///< Some path from the start to the door enters it.
};

/// What lies between two cells that every path passes: a room, or a corridor with no choice in it.
struct Segment {
    std::vector<int> cells; ///< Both ends included. A corridor's are in the order of walking.
    int entry = no_cell;
    bool corridor = false;
    ColourCounts counts;
    int ceiling = 0; ///< The most moves that its colours allow.
};

struct Proof {
    std::vector<CellUse> cell_uses; ///< One entry a cell.
    int reached = 0;                ///< The cells that the dog can get to, its own included.
    // The rest is empty if the door cannot be reached.
    std::vector<int> bottlenecks; ///< The usable cells that useless ones lie behind.
    std::vector<int> shortest;    ///< The cells of a shortest path.
    ColourCounts counts;          ///< Of the usable cells.
    std::vector<Segment> segments;
};

/// Requires a valid board.
[[nodiscard]] Proof proof_of(const Board& board);

} // namespace tempter::teaching
