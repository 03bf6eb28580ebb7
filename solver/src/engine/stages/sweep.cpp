#include "engine/stages/sweep.hpp"

#include "engine/frontier/decompose.hpp"
#include "engine/frontier/tables.hpp"
#include "engine/frontier/values.hpp"
#include "engine/trim.hpp"

namespace tempter {
namespace {

/// Above this cost, a quicker sweep for the longest path alone comes first. It settles the top lengths early, but is
/// extra work if every length is needed in the end.
constexpr double cheap_sweep_cost = 1e6;

template <class Value>
Task record_path(const Tables<Value>& tables, const Graph& graph, int length, Facts& facts) {
    EdgeSet edges(graph);
    co_await tables.trace(length, edges);
    facts.add_path(map_path(edges.path(), graph, facts.graph()));
}

Task decide_longest(const BranchDecomposition& decomposition, Facts& facts, bool& out_of_memory) {
    Tables<Longest> tables(decomposition, facts.memory(), Tables<Longest>::Keep::all);
    co_await tables.fill();
    out_of_memory = tables.out_of_memory();
    if (out_of_memory) co_return;
    const int longest = tables.result().length;
    facts.rule_out({longest + 1, max_time});
    if (facts.open().contains(longest)) co_await record_path(tables, facts.graph(), longest, facts);
}

/// Requires that `graph` holds every path of up to `limit` moves.
Task decide_up_to(int limit, const Graph& graph, const BranchDecomposition& decomposition, Facts& facts) {
    Tables<AllLengths> tables(decomposition, facts.memory(), Tables<AllLengths>::Keep::all);
    co_await tables.fill();
    if (tables.out_of_memory()) co_return;
    const LengthSet& lengths = tables.result();
    for (const Run& run : (LengthSet({facts.shortest(), limit}) - lengths).runs()) facts.rule_out(run);
    // Trace the wanted lengths first. The rest go from the top down, since `grow` easily finds those just below a path.
    for (LengthSet untraced = lengths; !untraced.empty() && !facts.open().empty();) {
        const std::vector<Run> wanted = facts.wanted();
        const int length = untraced.contains(wanted.back().last) ? wanted.back().last : untraced.max();
        untraced.erase({length, length});
        if (facts.open().contains(length)) co_await record_path(tables, graph, length, facts);
        co_yield 10 + wanted.size();
    }
}

} // namespace

Task sweep(Facts& facts) {
    Lease lease(facts.memory());
    std::optional<BranchDecomposition> decomposition;
    const std::function<void(double)> promise = [&](double cost) { facts.promise_longest(cost); };
    co_await decompose(facts.graph(), lease, decomposition, promise);
    bool gave_up = !decomposition;
    if (decomposition && decomposition->cost() > cheap_sweep_cost)
        co_await decide_longest(*decomposition, facts, gave_up);
    facts.promise_longest(Facts::no_promise);
    if (!gave_up) co_await decide_up_to(facts.ceiling(), facts.graph(), *decomposition, facts);
}

Task sweep_nearby(Facts& facts) {
    // The margin doubles, so the sweeps before the last cost little beside it.
    for (int margin = 0; !facts.open().empty(); margin = 2 * margin + 2) {
        const int limit = facts.open().min() + margin;
        const Graph nearby = within_reach(facts.graph(), limit);
        co_yield std::uint64_t{10} * facts.graph().size();
        if (nearby.size() == facts.graph().size()) co_return;
        Lease lease(facts.memory());
        std::optional<BranchDecomposition> decomposition;
        co_await decompose(nearby, lease, decomposition);
        if (decomposition) co_await decide_up_to(limit, nearby, *decomposition, facts);
        if (!facts.open().empty() && facts.open().min() <= limit) co_return;
    }
}

} // namespace tempter
