// Depth-first search for boards of any size, pruned by the distance to the door.
#pragma once

#include "core/task.hpp"
#include "parts/facts.hpp"

namespace tempter {

/// Tries every path that could still have an open length, then rules out the lengths that none had.
Task search(Facts& facts);

} // namespace tempter
