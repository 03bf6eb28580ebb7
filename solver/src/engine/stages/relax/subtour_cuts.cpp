#include "engine/stages/relax/cuts.hpp"
#include "engine/stages/relax/max_flow.hpp"

#include <algorithm>

namespace tempter {
namespace {

/// The cuts for one set have about this many terms in all. More cuts settle the set in fewer rounds, but slow every
/// iteration.
constexpr std::size_t terms_per_set = 600;

/// Adds `vertex` to the sink, and with it the chains of edges from it whose values are as high as its own. Their
/// vertices need no test: a set that holds one of them can be extended along the chain to `vertex` without adding to
/// its border.
void sink_with_corridor(const Model& model, const LinearProgram& program, int vertex, MaxFlow& flow) {
    flow.add_to_sink(vertex);
    const double level = program.value(vertex) - min_violation;
    for (int first = 0; first < 4; ++first) {
        for (int at = vertex, direction = first; direction < (at == vertex ? first + 1 : 4);) {
            const int next = model.graph().next(at, direction);
            if (next == no_vertex || flow.is_in_sink(next) || program.value(model.variable_of(at, direction)) < level) {
                ++direction;
            } else {
                flow.add_to_sink(at = next);
                direction = 0;
            }
        }
    }
}

/// Adds the cut 2 x(vertex) <= x(border) for a sample of the set's vertices. Given only one, the next solution would
/// just drop that vertex and keep the rest of the loop.
void add_subtour_cuts(const LinearProgram& program, std::vector<int> set, std::span<const int> border, Cuts& cuts) {
    double crossing = 0;
    for (const int variable : border) crossing += program.value(variable);
    std::erase_if(set, [&](int vertex) { return 2 * program.value(vertex) < crossing + min_violation; });
    const std::size_t sample_interval = 1 + set.size() * border.size() / terms_per_set;
    for (std::size_t i = 0; i < set.size(); i += sample_interval) {
        LinearProgram::Row& row = cuts.emplace_back(LinearProgram::Row{.terms = {{set[i], 2}}});
        for (const int variable : border) row.terms.push_back({variable, -1});
    }
}

} // namespace

void find_edge_cuts(const Model& model, const LinearProgram& program, Cuts& cuts) {
    for (const int edge : model.edges()) {
        for (const int vertex : {Graph::tail(edge), model.graph().head(edge)}) {
            if (program.value(model.variable_of(edge)) < program.value(vertex) + min_violation / 2) continue;
            cuts.push_back({.terms = {{model.variable_of(edge), 1}, {vertex, -1}}, .rhs = 0});
        }
    }
}

// A vertex passes if it can send twice its value to the ends as a flow. Vertices are tested from the highest value
// down, and one that passes joins the sink: a set that holds it, and breaks the rule for a later vertex, would have
// broken it for this one too. So most flows end within a few steps.
Task find_subtour_cuts(const Model& model, const LinearProgram& program, Cuts& cuts) {
    const Graph& graph = model.graph();
    MaxFlow flow(model, [&](int variable) { return program.value_in(MaxFlow::unit, variable); });
    flow.add_to_sink(graph.start);
    flow.add_to_sink(graph.door);
    const std::vector<int> distance = distances_from(graph, graph.start);
    std::vector<std::array<int, 3>> order;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const int level = program.value_in(MaxFlow::unit, vertex);
        // A vertex with a value this near 0 cannot break the rule by enough to be worth computing a flow.
        if (level > MaxFlow::unit / 16 && !graph.is_end(vertex)) order.push_back({-level, distance[vertex], vertex});
    }
    std::ranges::sort(order);
    std::vector<bool> has_cut(graph.size());
    std::uint64_t work = std::uint64_t{10} * graph.size();
    for (const std::array<int, 3>& entry : order) {
        const int vertex = entry[2];
        if (flow.is_in_sink(vertex) || has_cut[vertex]) continue;
        int demand = static_cast<int>((2 * program.value(vertex) - min_violation) * MaxFlow::unit);
        while (demand > 0 && flow.push(vertex, demand)) {
            work += 2 + flow.reached().size();
            if (work >= 2000) co_yield std::exchange(work, 0);
        }
        if (demand == 0) {
            sink_with_corridor(model, program, vertex, flow);
            flow.commit();
        } else {
            const auto is_inside = [&](int at) { return flow.was_reached(at); };
            add_subtour_cuts(program, flow.reached(), model.border_of(flow.reached(), is_inside), cuts);
            for (const int inside : flow.reached()) has_cut[inside] = true;
            work += 100 + 3 * flow.reached().size();
            flow.roll_back();
        }
        if (work >= 2000) co_yield std::exchange(work, 0);
    }
    co_yield work;
}

} // namespace tempter
