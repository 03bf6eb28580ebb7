// Grow: reshape a known path, one face at a time (see grow/flippable_path.hpp), towards the open lengths next to it,
// and record each open length that it passes. This finds nearly every YES. It proves no NO.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task grow(Facts& facts);

} // namespace tempter
