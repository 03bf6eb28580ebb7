// Backtrack: plain depth-first search, for the lengths just above the shortest path. It settles the gap that a lane, a
// gate or a ring road leaves there, however large the rooms beside it are.
//
// Proof of a NO: the search tries every way to extend the path from the start. It abandons a branch only if the
// length lies outside two bounds on every path through it: the moves made plus the shortest way on, and the moves made
// plus the ceiling of the cells that a path of that length can still use. So if it ends without a path, there is none.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task backtrack(Facts& facts);

} // namespace tempter
