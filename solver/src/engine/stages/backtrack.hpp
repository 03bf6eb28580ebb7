// Backtrack: plain depth-first search, for the lengths just above the shortest path. It settles the gap that a lane, a
// gate or a ring road leaves there, however large the rooms beside it are.
//
// Proof of a NO: the search tries every way to extend the path from the start. It abandons a branch only if no open
// length lies between two bounds on every path through it: the moves made plus the shortest way on, and the moves made
// plus the ceiling of the cells that such a path can still use. So when it ends, no length that is still open has a path.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task backtrack(Facts& facts);

} // namespace tempter
