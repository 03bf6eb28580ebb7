// Spacing: the parity argument, with a larger modulus. Among evenly spaced pillars, the length of every corridor
// between two junctions is a multiple of some g, so path lengths go up in steps of g. If junctions g apart can be
// coloured like a chessboard, they go up in steps of 2g.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task spacing(Facts& facts);

} // namespace tempter
