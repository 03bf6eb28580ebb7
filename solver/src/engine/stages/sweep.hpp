// Sweep: frontier dynamic programming (plug DP) over a branch decomposition. It decides every length, if the graph can
// be cut into pieces that share only a few vertices. frontier/join.hpp has the states, and frontier/tables.hpp the
// recurrence.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

/// Sweeps first for its longest path, then for every length.
Task sweep(Facts& facts);

} // namespace tempter
