// Spacing: the parity argument, with a larger modulus. Among evenly spaced pillars, path lengths go up in steps of more
// than two.
//
// Proof of a NO: among the junctions other than the ends, all walks from one to another have the same length modulo a
// period, which `find_period` works out from the corridors. A path is a corridor out of the start, such a walk, and a
// corridor into the door, so each pair of those corridors allows one residue. No path has any other. The same holds for
// the paths of up to n moves, on just the cells that they can reach, where the period may be greater.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task spacing(Facts& facts);

} // namespace tempter
