#include "engine/ceilings.hpp"

#include <algorithm>

namespace tempter {

int Census::colour_ceiling() const {
    const int same = cells[start_colour];
    const int other = cells[1 - start_colour];
    return start_colour == door_colour ? 2 * std::min(same - 1, other) : 2 * std::min(same, other) - 1;
}

Census census_of(std::span<const Graph> parts) {
    Census census{.start_colour = parts.front().vertices[parts.front().start].colour,
                  .door_colour = parts.back().vertices[parts.back().door].colour};
    for (const Graph& part : parts) {
        for (const Graph::Vertex& vertex : part.vertices) ++census.cells[vertex.colour];
        --census.cells[part.vertices[part.door].colour]; // The next part counts it.
    }
    ++census.cells[census.door_colour];
    return census;
}

int parts_ceiling(std::span<const Graph> parts) {
    int ceiling = 0;
    for (const Graph& part : parts) ceiling += census_of({&part, 1}).colour_ceiling();
    return ceiling;
}

} // namespace tempter
