#include "engine/stages/grow/flippable_path.hpp"

namespace tempter {

FlippablePath::FlippablePath(const Graph& graph, const Faces& faces, const Path& path)
    : graph_(&graph), faces_(&faces), edges_(graph), use_(faces.size()) {
    for (std::size_t i = 1; i < path.size(); ++i) toggle(path[i], graph.direction(path[i], path[i - 1]));
    for (int face = 0; face < faces.size(); ++face) update_lists(face);
}

void FlippablePath::flip(int face) {
    for (const Faces::Side& side : faces_->sides(face)) toggle(side.vertex, side.direction);
    for (const Faces::Side& side : faces_->sides(face)) {
        for (const int near : faces_->around(side.vertex)) {
            if (near >= 0) update_lists(near);
        }
    }
}

void FlippablePath::toggle(int vertex, int direction) {
    const int change = edges_.has(vertex, direction) ? -1 : 1;
    edges_.toggle(vertex, direction);
    for (const Faces::Side side :
         {Faces::Side{vertex, direction}, {graph_->next(vertex, direction), opposite(direction)}}) {
        use_[faces_->around(side.vertex)[side.direction]].edges += change;
        // The vertex has joined or left the path if this is, or was, its only edge.
        if ((edges_.at(side.vertex) & ~(1U << side.direction)) != 0) continue;
        for (const int face : faces_->around(side.vertex)) {
            if (face >= 0) use_[face].vertices += change;
        }
    }
}

void FlippablePath::update_lists(int face) {
    FaceUse& use = use_[face];
    const bool can_flip = use.edges > 0 && use.vertices == use.edges + 1;
    const int list = can_flip ? 1 + static_cast<int>(gain(face) > 0) - static_cast<int>(gain(face) < 0) : -1;
    if (list == use.list) return;
    if (use.list >= 0) {
        std::vector<int>& old = flippable_[use.list];
        use_[old.back()].index = use.index;
        old[use.index] = old.back();
        old.pop_back();
    }
    use.list = list;
    if (list < 0) return;
    use.index = static_cast<int>(flippable_[list].size());
    flippable_[list].push_back(face);
}

} // namespace tempter
