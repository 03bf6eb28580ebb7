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
        const bool has_room = memory_.left >= decompose_bytes(graph_);
        co_await decompose(graph_, lease, decomposition);
        counts_.too_wide = !decomposition && has_room;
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

std::string total_paths(const Counts& counts) {
    std::string sum = "0"; // Its least digit first.
    for (const PathCount& count : counts.by_length) {
        int carry = 0;
        for (std::size_t place = 0; place < count.paths.size() || carry > 0; ++place, carry /= 10) {
            if (place == sum.size()) sum += '0';
            carry +=
                sum[place] - '0' + (place < count.paths.size() ? count.paths[count.paths.size() - 1 - place] - '0' : 0);
            sum[place] = static_cast<char>('0' + carry % 10);
        }
    }
    return {sum.rbegin(), sum.rend()};
}

std::string paths_through_every_cell(const Counts& counts, const Board& board) {
    const bool any =
        !counts.by_length.empty() && counts.by_length.back().length + 1 == std::ranges::count(board.walls, 0);
    return any ? counts.by_length.back().paths : "0";
}

Counter::Counter(const Board& board, std::size_t memory) : state_(std::make_unique<State>(board, memory)) {}
Counter::Counter(Counter&&) noexcept = default;
Counter& Counter::operator=(Counter&&) noexcept = default;
Counter::~Counter() = default;

Counts Counter::count(Budget& budget) {
    return state_->count(budget);
}

} // namespace tempter
