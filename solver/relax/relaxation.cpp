#include "relax/relaxation.hpp"

namespace tempter {
namespace {

constexpr int max_idle_runs = 8;

/// For each unit of `Program::size`, with room for the arrays to grow.
constexpr std::size_t bytes_per_unit = 24;

} // namespace

Task Relaxation::solve(int iterations) {
    program_.begin_run();
    co_yield program_.work();
    for (int done = 0; done < iterations; ++done) {
        program_.iterate();
        co_yield program_.work();
    }
    program_.end_run();
    bound_ = program_.bound(margins_);
    co_yield 2 * program_.work();
}

Task Relaxation::add_cuts() {
    Cuts cuts;
    find_edge_cuts(model_, program_, cuts);
    co_await find_loop_cuts(model_, program_, cuts);
    co_await find_parity_cuts(model_, program_, cuts);
    program_.drop_idle_rows(max_idle_runs);
    for (const Program::Row& cut : cuts) {
        const std::size_t needed = bytes_per_unit * (program_.size() + cut.terms.size());
        if (needed > leased_ && !lease_->take(needed - leased_)) break;
        leased_ = std::max(leased_, needed);
        program_.add_inequality(cut);
    }
    co_yield program_.work();
}

void Relaxation::advise(Advice& advice) const {
    const auto odds_of = [&](int variable) {
        return static_cast<Advice::Odds>((static_cast<int>(program_.value(variable) * 2 * Advice::certain) + 1) / 2);
    };
    for (int vertex = 0; vertex < model_.graph().size(); ++vertex) advice.vertices[vertex] = odds_of(vertex);
    for (const int edge : model_.edges()) advice.edges[edge] = odds_of(model_.variable_of(edge));
    ++advice.serial;
}

} // namespace tempter
