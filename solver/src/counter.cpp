#include "tempter/counter.hpp"

#include "engine/frontier/count_polynomial.hpp"
#include "engine/frontier/decompose.hpp"
#include "engine/frontier/tables.hpp"
#include "engine/trim.hpp"

namespace tempter {

/// One sweep over the trimmed board, in which each state carries a count for each length.
class Counter::State {
public:
    State(const Board& board, std::size_t memory) : error_(validate(board)), memory_{memory} {
        if (error_ == Error::none) graph_ = usable(graph_of(board));
    }

    Counts count(Budget& budget) {
        if (error_ != Error::none) return {.status = Counts::Status::invalid, .error = error_};
        task_.run(budget);
        return task_.done() ? counts_ : Counts{};
    }

private:
    Task work() {
        counts_.status = Counts::Status::done;
        if (graph_.size() == 0) co_return;

        counts_.status = Counts::Status::too_large;
        Lease lease(memory_);
        std::optional<BranchDecomposition> decomposition;
        co_await decompose(graph_, lease, decomposition);
        if (!decomposition) co_return;
        Tables<CountPolynomial> tables(*decomposition, memory_, Tables<CountPolynomial>::Keep::root);
        co_await tables.fill();
        if (tables.out_of_memory()) co_return;

        counts_.status = Counts::Status::done;
        for (int term = 0; term < tables.result().terms(); ++term) {
            PathCount count = tables.result().to_decimal(term);
            co_yield count.paths.size() * count.paths.size() / 200;
            if (count.paths != "0") counts_.by_length.push_back(std::move(count));
        }
    }

    Error error_;
    Graph graph_;
    Memory memory_;
    Counts counts_;
    Task task_ = work();
};

Counter::Counter(const Board& board, std::size_t memory) : state_(std::make_unique<State>(board, memory)) {}
Counter::Counter(Counter&&) noexcept = default;
Counter& Counter::operator=(Counter&&) noexcept = default;
Counter::~Counter() = default;

Counts Counter::count(Budget& budget) {
    return state_->count(budget);
}

} // namespace tempter
