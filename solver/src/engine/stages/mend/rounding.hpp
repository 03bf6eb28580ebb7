// From the relaxation's advice to a cover.
#pragma once

#include "engine/stages/mend/alternating_trail_search.hpp"

namespace tempter {

/// Adds the likeliest edges to `links`, which must be empty, and then joins their loose ends in pairs, the nearest
/// first. The result is a cover unless some loose end was out of reach.
Task round_advice(const FractionalSolution& advice, AlternatingTrailSearch& router, Random& random, EdgeSet& links);

} // namespace tempter
