// The vertices at which a path departs from the fractional solution: it misses one that the solution uses, or has an
// edge there that the solution does not. Rerouting is most likely to gain at these.
#pragma once

#include "core/edge_set.hpp"
#include "core/random.hpp"
#include "engine/fractional_solution.hpp"

#include <span>
#include <vector>

namespace tempter {

class Deviations {
public:
    /// The edges and the fractional solution must outlive this.
    Deviations(const EdgeSet& edges, const FractionalSolution& fractional)
        : edges_(&edges), fractional_(&fractional), listed_(edges.graph().size()) {
        for (int vertex = 0; vertex < edges.graph().size(); ++vertex) consider(vertex);
    }

    /// Call it with the edges that have been toggled.
    void update(std::span<const int> edges) {
        for (const int edge : edges) {
            consider(Graph::tail(edge));
            consider(edges_->graph().head(edge));
        }
    }

    /// A random deviation, with probability in proportion to its weight (rejection sampling). `no_vertex` if there is
    /// none.
    [[nodiscard]] int pick(Random& random) {
        while (!list_.empty()) {
            int& vertex = list_[random.below(static_cast<int>(list_.size()))];
            const int weight = weight_of(vertex);
            if (random.below(max_weight) < weight) return vertex;
            if (weight > 0) continue;
            listed_[vertex] = false;
            vertex = list_.back();
            list_.pop_back();
        }
        return no_vertex;
    }

private:
    /// A missed vertex that the solution uses in full is picked this many times as often as one that it uses in part. A
    /// greater ratio wastes fewer searches, but trusts an inexact solution more.
    static constexpr int max_weight = 8;

    [[nodiscard]] int weight_of(int vertex) const {
        const int value = fractional_->vertices[vertex];
        if (edges_->at(vertex) == 0) return value == FractionalSolution::one ? max_weight : value > 1 ? 1 : 0;
        int weight = 0;
        for (int direction = 2; direction < 4; ++direction) {
            if (!edges_->has(vertex, direction)) continue;
            if (fractional_->edges[edges_->graph().edge(vertex, direction)] == 0) weight += max_weight / 2;
        }
        return weight;
    }

    void consider(int vertex) {
        if (listed_[vertex] || weight_of(vertex) == 0) return;
        listed_[vertex] = true;
        list_.push_back(vertex);
    }

    const EdgeSet* edges_;
    const FractionalSolution* fractional_;
    std::vector<int> list_; ///< Every deviation, and some vertices that no longer are one.
    std::vector<bool> listed_;
};

} // namespace tempter
