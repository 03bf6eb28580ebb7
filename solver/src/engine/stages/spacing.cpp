#include "engine/stages/spacing.hpp"

#include "engine/trim.hpp"

#include <numeric>

namespace tempter {
namespace {

struct Corridor {
    int end; ///< The junction that it leads to. The start and the door count as junctions.
    int length;
};

bool is_junction(const Graph& graph, int vertex) {
    return graph.is_end(vertex) || graph.degree(vertex) != 2;
}

std::vector<Corridor> corridors_from(const Graph& graph, int junction) {
    std::vector<Corridor> corridors;
    for (const int first : graph.vertices[junction].next) {
        if (first == no_vertex) continue;
        Corridor corridor{.end = first, .length = 1};
        for (int before = junction; !is_junction(graph, corridor.end); ++corridor.length) {
            int direction = 0;
            while (graph.next(corridor.end, direction) == no_vertex || graph.next(corridor.end, direction) == before)
                ++direction;
            before = std::exchange(corridor.end, graph.next(corridor.end, direction));
        }
        corridors.push_back(corridor);
    }
    return corridors;
}

/// The junctions other than the ends, with the corridors between them.
struct Network {
    std::vector<int> root;   ///< The same for junctions that are connected.
    std::vector<int> offset; ///< The length of some walk from the root.
    int period = 0;          ///< Any walk from a to b has length offset[b] - offset[a], modulo this.
};

/// A corridor of length w from a to b has the discrepancy offset[a] + w - offset[b]. A walk's length is the difference
/// of its ends' offsets plus its corridors' discrepancies, so the period is the gcd of all discrepancies.
Task find_period(const Graph& graph, Network& network) {
    network.root.assign(graph.size(), no_vertex);
    network.offset.assign(graph.size(), 0);
    for (int root = 0; root < graph.size(); ++root) {
        if (network.root[root] != no_vertex || graph.is_end(root) || !is_junction(graph, root)) continue;
        network.root[root] = root;
        for (std::vector<int> stack{root}; !stack.empty();) {
            const int at = stack.back();
            stack.pop_back();
            for (const Corridor& corridor : corridors_from(graph, at)) {
                if (graph.is_end(corridor.end)) continue;
                if (network.root[corridor.end] == no_vertex) {
                    network.root[corridor.end] = root;
                    network.offset[corridor.end] = network.offset[at] + corridor.length;
                    stack.push_back(corridor.end);
                }
                network.period =
                    std::gcd(network.period, network.offset[at] + corridor.length - network.offset[corridor.end]);
            }
            if (network.period == 2) co_return; // The parity test already gives this.
            co_yield 20;
        }
    }
}

/// Requires that `graph` holds every path of up to `limit` moves. Sets `is_spaced` to whether its spacing says
/// anything.
Task rule_out_up_to(int limit, const Graph& graph, Facts& facts, bool& is_spaced) {
    Network network;
    co_await find_period(graph, network);
    is_spaced = network.period != 2;
    if (!is_spaced) co_return;

    // With no corridor between junctions, a walk has one length only, which a period past any length expresses.
    const int period = network.period == 0 ? max_time : network.period;
    // The ends may stand anywhere along a corridor, so each way out of the start and into the door is its own case.
    const std::vector<Corridor> ways_in = corridors_from(graph, graph.door);
    LengthSet allowed;
    for (const Corridor& out : corridors_from(graph, graph.start)) {
        if (out.end == graph.door) allowed.insert(out.length);
        for (const Corridor& in : ways_in) {
            if (graph.is_end(out.end) || network.root[out.end] != network.root[in.end]) continue;
            const int sample_length = out.length + network.offset[in.end] - network.offset[out.end] + in.length;
            for (int length = (sample_length % period + period) % period; length <= limit; length += period)
                allowed.insert(length);
        }
    }
    for (const Run& run : (facts.open().within({0, limit}) - allowed).runs()) facts.rule_out(run);
}

} // namespace

Task spacing(Facts& facts) {
    bool is_spaced = false;
    co_await rule_out_up_to(facts.ceiling(), facts.graph(), facts, is_spaced);
    if (is_spaced) co_return;
    // One missing pillar breaks the spacing of the whole part, but not of the cells that a short path can reach. An
    // exponential search finds the greatest length for which those are still evenly spaced.
    for (int limit = facts.shortest(), step = 2; step >= 2 && limit < facts.ceiling();) {
        const Graph nearby = within_reach(facts.graph(), limit + step);
        co_yield std::uint64_t{10} * facts.graph().size();
        co_await rule_out_up_to(limit + step, nearby, facts, is_spaced);
        if (is_spaced) limit += step;
        step = is_spaced ? 2 * step : step / 2;
    }
}

} // namespace tempter
