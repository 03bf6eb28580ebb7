// Detour: replace a stretch of a known path by a long way round, through cells that the path does not use. The flips of
// `grow` never take a path into a new room by one doorway and out by another; this does. It proves no NO.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task detour(Facts& facts);

} // namespace tempter
