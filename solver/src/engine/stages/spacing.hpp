// Spacing: parity, carried further. Among evenly spaced pillars every corridor between two crossings is a multiple of
// some g long, so lengths go up in steps of g; and if crossings g apart can be coloured like a chessboard, in steps of
// 2g.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task spacing(Facts& facts);

} // namespace tempter
