// Mend: find the very longest paths, which flips cannot reach. Round the relaxation's advice to a cover (a path and
// some loops; see mend/cover.hpp), merge the loops into the path, and then keep rerouting it wherever it departs from
// the advice. This proves no NO.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task mend(Facts& facts);

} // namespace tempter
