// Where a path departs from the advice: the vertices that it misses, or leaves by an unlikely edge.
#pragma once

#include "core/edge_set.hpp"
#include "core/random.hpp"
#include "engine/fractional_solution.hpp"

#include <span>
#include <vector>

namespace tempter {

class Deviations {
public:
    /// The links and the advice must outlive this.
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

    /// Each is as likely as the advice is insistent. Gives `no_vertex` if there is none.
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
    std::vector<int> list_; ///< Every misfit, and some vertices that have since been mended.
    std::vector<bool> listed_;
};

} // namespace tempter
