#include "engine/ceilings.hpp"

#include <algorithm>

namespace tempter {

int ColourCounts::colour_ceiling() const {
    const int same = cells[start_colour];
    const int other = cells[1 - start_colour];
    return start_colour == door_colour ? 2 * std::min(same - 1, other) : 2 * std::min(same, other) - 1;
}

ColourCounts colour_counts_of(std::span<const Graph> parts) {
    ColourCounts counts{.start_colour = parts.front().vertices[parts.front().start].colour,
                        .door_colour = parts.back().vertices[parts.back().door].colour};
    for (const Graph& part : parts) {
        for (const Graph::Vertex& vertex : part.vertices) ++counts.cells[vertex.colour];
        --counts.cells[part.vertices[part.door].colour]; // The next part counts it.
    }
    ++counts.cells[counts.door_colour];
    return counts;
}

int parts_ceiling(std::span<const Graph> parts) {
    int ceiling = 0;
    for (const Graph& part : parts) ceiling += colour_counts_of({&part, 1}).colour_ceiling();
    return ceiling;
}

} // namespace tempter
