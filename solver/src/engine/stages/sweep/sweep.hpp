// Sweep: frontier dynamic programming (see sweep/), which decides every length of a graph that narrow cuts take apart.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

/// Sweeps the whole part: first for its longest path, then for every length.
Task sweep(Facts& facts);

/// Sweeps the cells that the shortest open lengths can reach, which may be a narrow band where the part is wide.
Task sweep_nearby(Facts& facts);

} // namespace tempter
