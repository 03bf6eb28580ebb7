#include "stages/relax.hpp"

#include "relax/relaxation.hpp"

namespace tempter {
namespace {

constexpr std::size_t bytes_per_vertex = 300;

} // namespace

Task relax(Facts& facts) {
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * facts.graph().size())) co_return;
    Relaxation relaxation(facts.graph(), lease);
    for (int round = 0; round < 40; ++round) {
        co_await relaxation.solve(100);
        facts.lower_ceiling(static_cast<int>(relaxation.bound() / Program::unit));
        relaxation.advise(facts.advice());
        co_await relaxation.add_cuts();
    }
}

} // namespace tempter
