// The faces of a part: its 2×2 squares, the ring around each clump of walls, and the ring around the outside.
#pragma once

#include "core/graph.hpp"

#include <array>
#include <span>
#include <vector>

namespace tempter {

class Faces {
public:
    /// One edge of a face, by the vertex it leaves and its direction.
    struct Side {
        int vertex;
        int direction;
    };

    /// Requires a graph with no cut vertex, in which the boundary of every face is a simple cycle.
    explicit Faces(const Graph& graph) : around_(graph.size(), {-1, -1, -1, -1}) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            for (int direction = 0; direction < 4; ++direction) {
                if (graph.next(vertex, direction) != no_vertex && around_[vertex][direction] < 0) {
                    trace(graph, {vertex, direction});
                }
            }
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(begin_.size()) - 1; }

    [[nodiscard]] std::span<const Side> sides(int face) const {
        return {sides_.begin() + begin_[face], sides_.begin() + begin_[face + 1]};
    }

    /// The face on the left of each edge out of a vertex; -1 where there is no edge.
    [[nodiscard]] const std::array<int, 4>& around(int vertex) const { return around_[vertex]; }

private:
    /// Lists one face, by always taking the leftmost edge until the walk is back where it began.
    void trace(const Graph& graph, Side side) {
        while (around_[side.vertex][side.direction] < 0) {
            around_[side.vertex][side.direction] = size();
            sides_.push_back(side);
            side = {graph.next(side.vertex, side.direction), (side.direction + 1) % 4};
            while (graph.next(side.vertex, side.direction) == no_vertex) side.direction = (side.direction + 3) % 4;
        }
        begin_.push_back(static_cast<int>(sides_.size()));
    }

    std::vector<std::array<int, 4>> around_;
    std::vector<Side> sides_;
    std::vector<int> begin_{0};
};

} // namespace tempter
