// Rounds the linear program's fractional solution to a cover.
#pragma once

#include "engine/stages/patch/alternating_trail_search.hpp"

namespace tempter {

/// Greedily adds the edges of highest value to `edges`, which must be empty, and then joins their loose ends in pairs,
/// the nearest first. The result is a cover unless some loose end found no partner within the search's limit.
Task round_to_cover(const FractionalSolution& fractional, AlternatingTrailSearch& trail_search, Random& random,
                    EdgeSet& edges);

} // namespace tempter
