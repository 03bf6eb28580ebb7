// Mend: find the very longest paths, which flips cannot reach. Round the linear program's fractional solution to a
// cover (a path and some loops; see mend/cover.hpp), merge the loops into the path, and then keep rerouting it wherever
// it departs from that solution. This is a local search, and proves no NO.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task mend(Facts& facts);

} // namespace tempter
