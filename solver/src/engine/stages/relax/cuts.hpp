// Cuts: rules that every path obeys, too many to write down, so each is added when the program's values break it.
#pragma once

#include "core/task.hpp"
#include "engine/stages/relax/model.hpp"

#include <vector>

namespace tempter {

using Cuts = std::vector<LinearProgram::Row>;

/// A cut that is broken by less than this is not worth its row.
inline constexpr double min_violation = 0.05;

/// A path that uses an edge uses both its vertices.
void find_edge_cuts(const Model& model, const LinearProgram& program, Cuts& cuts);

/// A path that uses a vertex of a set that holds neither end enters the set and leaves it, by two edges.
/// This is what forbids loops.
Task find_subtour_cuts(const Model& model, const LinearProgram& program, Cuts& cuts);

/// A path crosses the border of a set an odd number of times if the set holds one end, and an even number if not.
/// So it cannot use exactly the border edges F, where F has the wrong parity: it misses one, or uses another.
Task find_parity_cuts(const Model& model, const LinearProgram& program, Cuts& cuts);

} // namespace tempter
