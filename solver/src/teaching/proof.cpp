#include "teaching/proof.hpp"

#include "engine/trim.hpp"

#include <algorithm>

namespace tempter::teaching {
namespace {

/// Requires one room, or any number of single moves in a row.
Segment segment_of(std::span<const Graph> parts) {
    const Graph& first = parts.front();
    Segment segment{.entry = first.vertices[first.start].cell,
                    .corridor = is_edge(first),
                    .counts = colour_counts_of(parts),
                    .ceiling = parts_ceiling(parts)};
    segment.cells.push_back(segment.entry);
    for (const Graph& part : parts) {
        for (int vertex = 0; vertex < part.size(); ++vertex) {
            if (vertex != part.start) segment.cells.push_back(part.vertices[vertex].cell);
        }
    }
    return segment;
}

std::vector<Segment> segments_of(std::span<const Graph> parts) {
    std::vector<Segment> segments;
    while (!parts.empty()) {
        const auto moves = std::ranges::find_if_not(parts, is_edge) - parts.begin();
        const std::size_t taken = moves > 0 ? moves : 1;
        segments.push_back(segment_of(parts.first(taken)));
        parts = parts.subspan(taken);
    }
    return segments;
}

std::vector<int> bottlenecks_of(const Board& board, const std::vector<CellUse>& cell_uses) {
    const auto is_useless = [&](int cell) { return cell != no_cell && cell_uses[cell] == CellUse::useless; };
    std::vector<int> bottlenecks;
    for (int cell = 0; cell < board.size(); ++cell) {
        if (cell_uses[cell] != CellUse::usable) continue;
        if (std::ranges::any_of(board.neighbours(cell), is_useless)) bottlenecks.push_back(cell);
    }
    return bottlenecks;
}

} // namespace

Proof proof_of(const Board& board) {
    const Graph graph = graph_of(board);
    Proof proof{.cell_uses = std::vector<CellUse>(board.size(), CellUse::wall)};
    const std::vector<int> distances = distances_from(graph, graph.start);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const bool reached = distances[vertex] != unreached;
        proof.cell_uses[graph.vertices[vertex].cell] = reached ? CellUse::useless : CellUse::unreachable;
        proof.reached += reached ? 1 : 0;
    }

    const std::vector<Graph> parts = trim(graph);
    if (parts.empty()) return proof;
    proof.segments = segments_of(parts);
    for (const Segment& segment : proof.segments) {
        for (const int cell : segment.cells) proof.cell_uses[cell] = CellUse::usable;
    }
    proof.bottlenecks = bottlenecks_of(board, proof.cell_uses);
    for (const int vertex : shortest_path(graph)) proof.shortest.push_back(graph.vertices[vertex].cell);
    proof.counts = colour_counts_of(parts);
    return proof;
}

} // namespace tempter::teaching
