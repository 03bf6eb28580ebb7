// From the relaxation's advice to a cover.
#pragma once

#include "engine/stages/mend/alternating_trail_search.hpp"

namespace tempter {

/// Adds the likeliest edges to `edges`, which must be empty, and then joins their loose ends in pairs, the nearest
/// first. The result is a cover unless some loose end was out of reach.
Task round_to_cover(const FractionalSolution& fractional, AlternatingTrailSearch& trail_search, Random& random,
                    EdgeSet& edges);

} // namespace tempter
