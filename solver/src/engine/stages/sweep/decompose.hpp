// Finds a cheap plan for the sweep. First drafts come from eliminating vertices one by one: row by row, column by
// column, or wherever the frontier grows least. The best draft is then improved by rotating its tree, for as long as
// planning is cheap beside the sweep itself.
#pragma once

#include "core/memory.hpp"
#include "core/task.hpp"
#include "engine/stages/sweep/branch_decomposition.hpp"

#include <optional>

namespace tempter {

/// Sets `decomposition`, or leaves it empty if the graph is too wide to sweep. `lease` pays for the plan.
/// Requires a connected graph in which only the start and the door may have a single neighbour.
Task decompose(const Graph& graph, Lease& lease, std::optional<BranchDecomposition>& decomposition);

} // namespace tempter
