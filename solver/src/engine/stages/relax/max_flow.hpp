// Finds minimum cuts between one source after another and a growing sink, by shortest augmenting paths (Edmonds–Karp).
#pragma once

#include "engine/stages/relax/model.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace tempter {

class MaxFlow {
public:
    /// `capacity_of` takes the variable of an edge, and gives multiples of 1 / `unit`.
    MaxFlow(const Model& model, const auto& capacity_of)
        : graph_(&model.graph()), residual_(graph_->size()), seen_(graph_->size()), entry_direction_(graph_->size()),
          in_sink_(graph_->size()) {
        for (const int edge : model.edges()) {
            const int capacity = capacity_of(model.variable_of(edge));
            residual_[Graph::tail(edge)][Graph::direction_of(edge)] = capacity;
            residual_[graph_->head(edge)][opposite(Graph::direction_of(edge))] = capacity;
        }
    }

    /// There may be several sinks, numbered from 1.
    [[nodiscard]] bool is_in_sink(int vertex) const { return in_sink_[vertex] != 0; }
    void add_to_sink(int vertex, int sink = 1) { in_sink_[vertex] = sink; }

    /// Sends flow from `source` to a sink along one path, and subtracts it from `demand`. If there is no path, the
    /// vertices reached are one side of a minimum cut. Flow from earlier sources can stay: they have joined the sink,
    /// so it crosses any cut equally in both directions.
    bool push(int source, int& demand, int sink = 1) {
        reached_ = {source};
        seen_[source] = ++search_;
        for (std::size_t done = 0; done < reached_.size(); ++done) {
            const int at = reached_[done];
            for (int direction = 0; direction < 4; ++direction) {
                const int next = graph_->next(at, direction);
                if (residual_[at][direction] <= 0 || was_reached(next)) continue;
                seen_[next] = search_;
                entry_direction_[next] = direction;
                reached_.push_back(next);
                if (in_sink_[next] != sink) continue;
                demand -= augment(source, next, demand);
                return true;
            }
        }
        return false;
    }

    /// Keeps the flow of a source that joins the sink. That of any other source must be rolled back.
    void commit() { sent_.clear(); }
    void roll_back() {
        for (const Sent& sent : std::exchange(sent_, {})) send({sent.vertex, sent.direction, -sent.amount});
    }

    [[nodiscard]] const std::vector<int>& reached() const { return reached_; }
    [[nodiscard]] bool was_reached(int vertex) const { return seen_[vertex] == search_; }

    /// Capacities are rounded to multiples of 1 / `unit`. A finer scale needs more augmenting paths, and finds few more
    /// cuts.
    static constexpr int unit = 128;

private:
    struct Sent {
        int vertex;
        int direction;
        int amount;
    };

    void send(const Sent& sent) {
        residual_[sent.vertex][sent.direction] -= sent.amount;
        residual_[graph_->next(sent.vertex, sent.direction)][opposite(sent.direction)] += sent.amount;
    }

    int augment(int source, int sink, int amount) {
        const auto before = [&](int vertex) { return graph_->next(vertex, opposite(entry_direction_[vertex])); };
        for (int at = sink; at != source; at = before(at))
            amount = std::min(amount, residual_[before(at)][entry_direction_[at]]);
        for (int at = sink; at != source; at = before(at)) {
            send(sent_.emplace_back(Sent{before(at), entry_direction_[at], amount}));
        }
        return amount;
    }

    const Graph* graph_;
    std::vector<std::array<int, 4>> residual_;
    std::vector<int> seen_;
    std::vector<int> entry_direction_;
    std::vector<int> in_sink_;
    std::vector<int> reached_;
    std::vector<Sent> sent_;
    int search_ = 0;
};

} // namespace tempter
