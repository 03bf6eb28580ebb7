#include "engine/stages/relax/relax.hpp"

#include "core/edge_set.hpp"
#include "engine/stages/relax/brancher.hpp"
#include "engine/stages/relax/cuts.hpp"

#include <algorithm>

namespace tempter {
namespace {

constexpr std::size_t bytes_per_vertex = 200;
constexpr int iterations = 100; ///< In each run of the program.
constexpr int max_idle_runs = 8;

/// A round that lowers the estimate by less than this has stalled.
constexpr double min_progress = 0.03;

class Relaxation {
public:
    explicit Relaxation(Facts& facts)
        : facts_(&facts), model_(facts.graph()), lease_(facts.memory()), program_(model_.program()),
          brancher_(program_.variables()) {}

    Task run() {
        // Each search may be three times as large as the last. In between, the root gets further cuts.
        for (double nodes = 3; is_wanted(); nodes *= 3) {
            co_await tighten(10);
            if (!is_wanted() || !pay()) co_return;
            // Halve the gap: either no path is as long as its middle, or the search comes upon one.
            const int gap = (facts_->possible().max() - facts_->found().max()) / 2;
            goal_ = facts_->found().max() + 2 * (gap / 2 + 1);
            root_.assign(1, program_);
            co_await branch_and_bound(nodes);
            program_ = std::move(root_.front());
            root_.clear();
            pending_.clear();
            goal_ = 0;
        }
    }

private:
    [[nodiscard]] bool is_wanted() const {
        return !out_of_memory_ && facts_->found().max() < facts_->possible().max() &&
               (goal_ == 0 || (facts_->found().max() < goal_ && goal_ <= facts_->possible().max()));
    }

    /// Depth first, until every branch is bounded below the goal, or it has branched `nodes` times.
    Task branch_and_bound(double nodes) {
        int ceiling = facts_->found().max();
        while (is_wanted() && pay() && (nodes > 0 || bound_ < goal_)) {
            if (bound_ < goal_) {
                ceiling = std::max(ceiling, bound_);
                if (pending_.empty()) {
                    facts_->rule_out({ceiling + 1, max_time});
                    co_return;
                }
                program_ = std::move(pending_.back());
                pending_.pop_back();
            } else {
                --nodes;
                Brancher::Choice choice;
                co_await brancher_.choose(program_, std::max(program_.estimate() - goal_, 0.0) + 0.2, iterations,
                                          choice);
                if (choice.variable < 0) {
                    record_rounded();
                } else {
                    pending_.push_back(program_);
                    pending_.back().fix(choice.variable, 1 - choice.better);
                    program_.fix(choice.variable, choice.better);
                }
            }
            co_await tighten(2);
        }
    }

    /// Solves and adds cuts in turn, until the bound is below the goal or `stalls` rounds in a row have stalled.
    Task tighten(int stalls) {
        double least = max_time;
        bound_ = max_time;
        for (int stalled = 0; stalled < stalls && is_wanted();) {
            co_await program_.improve(iterations);
            bound_ = std::min(bound_, program_.bound());
            if (goal_ == 0) facts_->lower_ceiling(bound_);
            if (bound_ < goal_) co_return;
            const double estimate = program_.estimate();
            // An estimate below the goal says that the bound is on its way there.
            stalled = estimate < least - min_progress || estimate < goal_ - min_progress ? 0 : stalled + 1;
            least = std::min(least, estimate);
            if (goal_ == 0 || stalled == stalls) advise();
            co_await add_cuts();
        }
    }

    Task add_cuts() {
        Cuts cuts;
        find_edge_cuts(model_, program_, cuts);
        co_await find_loop_cuts(model_, program_, cuts);
        co_await find_parity_cuts(model_, program_, cuts);
        program_.drop_idle_rows(max_idle_runs);
        for (const LinearProgram::Row& cut : cuts) {
            if (pay()) program_.add_inequality(cut);
        }
        co_yield 3 * program_.work();
    }

    void advise() const {
        const auto odds_of = [&](int variable) {
            // Only a price makes it certain: a few spare cells, spread over a hall, leave every value near 1.
            const int odds = program_.value_in(FractionalSolution::certain, variable);
            const bool is_priced = std::abs(program_.margin(variable)) > 0.1;
            return static_cast<FractionalSolution::Odds>(
                is_priced ? odds : std::clamp(odds, 1, FractionalSolution::certain - 1));
        };
        FractionalSolution& advice = facts_->advice();
        for (int vertex = 0; vertex < model_.graph().size(); ++vertex) advice.vertices[vertex] = odds_of(vertex);
        for (const int edge : model_.edges()) advice.edges[edge] = odds_of(model_.variable_of(edge));
        ++advice.serial;
    }

    void record_rounded() const {
        EdgeSet links(model_.graph());
        for (const int edge : model_.edges()) {
            if (program_.value(model_.variable_of(edge)) > 0.5) links.toggle(edge);
        }
        if (links.is_cover()) facts_->add_path(links.path());
    }

    /// Brings the lease up to the programs in hand, and the copies that are about to be made.
    bool pay() {
        std::size_t bytes = 4 * program_.bytes();
        for (const std::vector<LinearProgram>* programs : {&root_, &pending_}) {
            for (const LinearProgram& program : *programs) bytes += program.bytes();
        }
        if (bytes > paid_) out_of_memory_ = !lease_.take(bytes - paid_);
        if (!out_of_memory_) paid_ = std::max(paid_, bytes);
        return !out_of_memory_;
    }

    Facts* facts_;
    Model model_;
    Lease lease_;
    LinearProgram program_;
    std::vector<LinearProgram> root_;
    std::vector<LinearProgram> pending_; ///< The other side of each branch taken.
    Brancher brancher_;
    int goal_ = 0;  ///< The length that branching is to rule out, with all above it; 0 while nothing is fixed.
    int bound_ = 0; ///< On the paths that `program_` allows.
    std::size_t paid_ = 0;
    bool out_of_memory_ = false;
};

} // namespace

Task relax(Facts& facts) {
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * facts.graph().size())) co_return;
    Relaxation relaxation(facts);
    co_yield std::uint64_t{10} * facts.graph().size();
    co_await relaxation.run();
}

} // namespace tempter
