// Patch: find the very longest paths, which flips cannot reach. Round the linear program's fractional solution to a
// cover (a path and some loops; see patch/cover.hpp). Merge the loops into the path, as the patching heuristics for the
// travelling salesman do. Then keep rerouting the path wherever it differs from that solution. This is a local search,
// and proves no NO.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task patch(Facts& facts);

} // namespace tempter
