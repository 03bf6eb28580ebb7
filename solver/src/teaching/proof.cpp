#include "teaching/proof.hpp"

#include "engine/trim.hpp"

#include <algorithm>

namespace tempter::teaching {
namespace {

/// Requires one room, or any number of single moves in a row.
Stretch stretch_of(std::span<const Graph> parts) {
    const Graph& first = parts.front();
    Stretch stretch{.entry = first.vertices[first.start].cell,
                    .corridor = is_edge(first),
                    .counts = colour_counts_of(parts),
                    .ceiling = parts_ceiling(parts)};
    stretch.cells.push_back(stretch.entry);
    for (const Graph& part : parts) {
        for (int vertex = 0; vertex < part.size(); ++vertex) {
            if (vertex != part.start) stretch.cells.push_back(part.vertices[vertex].cell);
        }
    }
    return stretch;
}

std::vector<Stretch> stretches_of(std::span<const Graph> parts) {
    std::vector<Stretch> stretches;
    while (!parts.empty()) {
        const auto moves = std::ranges::find_if_not(parts, is_edge) - parts.begin();
        const std::size_t taken = moves > 0 ? moves : 1;
        stretches.push_back(stretch_of(parts.first(taken)));
        parts = parts.subspan(taken);
    }
    return stretches;
}

std::vector<int> bottlenecks_of(const Board& board, const std::vector<Ground>& ground) {
    const auto is_useless = [&](int cell) { return cell != no_cell && ground[cell] == Ground::useless; };
    std::vector<int> bottlenecks;
    for (int cell = 0; cell < board.size(); ++cell) {
        if (ground[cell] != Ground::usable) continue;
        if (std::ranges::any_of(board.neighbours(cell), is_useless)) bottlenecks.push_back(cell);
    }
    return bottlenecks;
}

} // namespace

Proof proof_of(const Board& board) {
    const Graph graph = graph_of(board);
    Proof proof{.ground = std::vector<Ground>(board.size(), Ground::wall)};
    const std::vector<int> distances = distances_from(graph, graph.start);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const bool reached = distances[vertex] != unreached;
        proof.ground[graph.vertices[vertex].cell] = reached ? Ground::useless : Ground::apart;
        proof.reached += reached ? 1 : 0;
    }

    const std::vector<Graph> parts = trim(graph);
    if (parts.empty()) return proof;
    proof.stretches = stretches_of(parts);
    for (const Stretch& stretch : proof.stretches) {
        for (const int cell : stretch.cells) proof.ground[cell] = Ground::usable;
    }
    proof.bottlenecks = bottlenecks_of(board, proof.ground);
    for (const int vertex : shortest_path(graph)) proof.shortest.push_back(graph.vertices[vertex].cell);
    proof.counts = colour_counts_of(parts);
    return proof;
}

} // namespace tempter::teaching
