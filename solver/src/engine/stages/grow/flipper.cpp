#include "engine/stages/grow/flipper.hpp"

namespace tempter {

Flipper::Flipper(const Graph& graph, const Faces& faces, const Path& path)
    : graph_(&graph), faces_(&faces), links_(graph), held_(faces.size()) {
    for (std::size_t i = 1; i < path.size(); ++i) toggle(path[i], graph.direction(path[i], path[i - 1]));
    for (int face = 0; face < faces.size(); ++face) relist(face);
}

void Flipper::flip(int face) {
    for (const Faces::Side& side : faces_->sides(face)) toggle(side.vertex, side.direction);
    for (const Faces::Side& side : faces_->sides(face)) {
        for (const int near : faces_->around(side.vertex)) {
            if (near >= 0) relist(near);
        }
    }
}

void Flipper::toggle(int vertex, int direction) {
    const int change = links_.has(vertex, direction) ? -1 : 1;
    links_.toggle(vertex, direction);
    for (const Faces::Side side :
         {Faces::Side{vertex, direction}, {graph_->next(vertex, direction), opposite(direction)}}) {
        held_[faces_->around(side.vertex)[side.direction]].edges += change;
        // The vertex has joined or left the path if this is, or was, its only edge.
        if ((links_.at(side.vertex) & ~(1U << side.direction)) != 0) continue;
        for (const int face : faces_->around(side.vertex)) {
            if (face >= 0) held_[face].vertices += change;
        }
    }
}

void Flipper::relist(int face) {
    Held& held = held_[face];
    const bool can_flip = held.edges > 0 && held.vertices == held.edges + 1;
    const int list = can_flip ? 1 + static_cast<int>(gain(face) > 0) - static_cast<int>(gain(face) < 0) : -1;
    if (list == held.list) return;
    if (held.list >= 0) {
        std::vector<int>& old = flippable_[held.list];
        held_[old.back()].place = held.place;
        old[held.place] = old.back();
        old.pop_back();
    }
    held.list = list;
    if (list < 0) return;
    held.place = static_cast<int>(flippable_[list].size());
    flippable_[list].push_back(face);
}

} // namespace tempter
