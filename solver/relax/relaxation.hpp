// The linear program of one graph, tightened round by round.
#pragma once

#include "core/memory.hpp"
#include "parts/advice.hpp"
#include "relax/cuts.hpp"

namespace tempter {

class Relaxation {
public:
    /// The graph must outlive the relaxation.
    Relaxation(const Graph& graph, Lease& lease) : model_(graph), program_(model_.program()), lease_(&lease) {}

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] Program& program() { return program_; }

    /// Improves the values and the prices, and works out the bound that they give.
    Task solve(int iterations);

    /// Adds the cuts that the values break, as far as memory allows, and drops those that have long been idle.
    Task add_cuts();

    /// As of the last `solve`; see `Program::bound`.
    [[nodiscard]] std::int64_t bound() const { return bound_; }
    [[nodiscard]] const std::vector<std::int64_t>& margins() const { return margins_; }

    /// Passes on the values.
    void advise(Advice& advice) const;

private:
    Model model_;
    Program program_;
    Lease* lease_;
    std::size_t leased_ = 0;
    std::int64_t bound_ = 0;
    std::vector<std::int64_t> margins_;
};

} // namespace tempter
