#include "teaching/hint_search.hpp"

#include "teaching/game.hpp"

namespace tempter::teaching {

HintSearch::HintSearch(Puzzle puzzle, std::string moves, std::size_t memory)
    : puzzle_(std::move(puzzle)), moves_(std::move(moves)), memory_(memory), now_(static_cast<int>(moves_.size())),
      lost_(now_ + 1) {}

Hint HintSearch::think(Budget& budget) {
    while (!finished() && !budget.exhausted()) {
        const int asked = lost_ > now_ ? now_ : (winnable_ + lost_) / 2;
        if (!solver_) {
            solver_.emplace(puzzle_after(puzzle_, std::string_view(moves_).substr(0, asked)).board, memory_);
            constexpr std::uint64_t setup_work_per_cell = 20; // A solver's constructor does not count its own work.
            budget.spend(setup_work_per_cell * static_cast<std::uint64_t>(puzzle_.board.size()));
        }
        const Answer answer = solver_->solve(puzzle_.time - asked, budget);
        error_ = answer.error;
        if (answer.verdict == Verdict::unknown) break;
        solver_.reset();
        if (answer.verdict == Verdict::yes) {
            winnable_ = asked;
            move_ = answer.moves.front();
        } else {
            lost_ = asked;
        }
    }
    return known();
}

Hint HintSearch::known() const {
    using enum Hint::Kind;
    if (winnable_ == now_) return {.kind = move, .move = move_};
    if (lost_ == 0) return {.kind = impossible};
    if (lost_ == winnable_ + 1) return {.kind = back, .back = now_ - winnable_};
    return {.kind = lost_ > now_ ? unknown : lost, .error = error_};
}

} // namespace tempter::teaching
