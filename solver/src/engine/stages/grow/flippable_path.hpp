// A path that can be flipped across the faces of its graph.
//
// If the path holds a ≥ 1 of a face's k edges and exactly a + 1 of its vertices, it runs along the face in one stretch
// and touches it nowhere else. It can then go round the other side instead, and its length changes by k - 2a.
#pragma once

#include "core/edge_set.hpp"
#include "core/random.hpp"
#include "engine/stages/grow/faces.hpp"

#include <array>
#include <vector>

namespace tempter {

class FlippablePath {
public:
    /// Takes time linear in the size of the graph.
    FlippablePath(const Graph& graph, const Faces& faces, const Path& path);

    [[nodiscard]] const EdgeSet& edges() const { return edges_; }

    /// How many faces can be flipped to make the path shorter (`sign` -1), as long (0) or longer (1).
    [[nodiscard]] int count(int sign) const { return static_cast<int>(flippable_[sign + 1].size()); }

    /// One of them. Requires that there is one.
    [[nodiscard]] int pick(int sign, Random& random) const { return random.pick(flippable_[sign + 1]); }

    /// The change in length if this face is flipped.
    [[nodiscard]] int gain(int face) const {
        return static_cast<int>(faces_->sides(face).size()) - 2 * use_[face].edges;
    }

    /// Requires a face from `pick`. Takes time linear in the size of the face.
    void flip(int face);

private:
    /// How many of a face's edges and vertices the path uses.
    struct FaceUse {
        int edges = 0;
        int vertices = 0;
        int list = -1; ///< Which list of `flippable_` holds the face, at `index`; -1 if none does.
        int index = 0;
    };

    void toggle(int vertex, int direction);
    void update_lists(int face);

    const Graph* graph_;
    const Faces* faces_;
    EdgeSet edges_;
    std::vector<FaceUse> use_;
    std::array<std::vector<int>, 3> flippable_;
};

} // namespace tempter
