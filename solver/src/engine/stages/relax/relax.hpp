// Relax: the tightest ceiling. Let a path use fractions of edges, and the longest path becomes a linear program (see
// relax/model.hpp). Cuts forbid loops as they turn up; where fractions still gain something, branching on one variable
// at a time rules out the last few lengths. The program's values also advise `mend`.
#pragma once

#include "core/task.hpp"
#include "engine/facts.hpp"

namespace tempter {

Task relax(Facts& facts);

} // namespace tempter
