#include "tempter/solver.hpp"

#include "engine/ceilings.hpp"
#include "engine/chain.hpp"
#include "engine/stages/bitboard.hpp"
#include "engine/stages/detour.hpp"
#include "engine/stages/grow/grow.hpp"
#include "engine/stages/mend/mend.hpp"
#include "engine/stages/relax/relax.hpp"
#include "engine/stages/spacing.hpp"
#include "engine/stages/sweep/sweep.hpp"
#include "engine/trim.hpp"

#include <array>
#include <optional>

namespace tempter {
namespace {

/// The stages that take turns on each part once the cheap proofs have failed, with their shares of the work.
constexpr std::array stages{
    Stage{grow, 2, 8},         // YES: flips reach most lengths.
    Stage{spacing, 8, 8},      // NO: lengths that evenly spaced corridors skip.
    Stage{sweep, 6, 8},        // Both: every length, if the part is narrow.
    Stage{relax, 12, 1},       // NO: lengths above the longest path.
    Stage{mend, 8, 1},         // YES: the longest path.
    Stage{detour, 1, 2},       // YES: paths through other rooms.
    Stage{sweep_nearby, 1, 8}, // Both: the shortest lengths of a wide part.
};

Answer no(Reason reason, int bound = 0, Ceiling ceiling = Ceiling::none) {
    return {.verdict = Verdict::no, .reason = reason, .ceiling = ceiling, .bound = bound};
}

} // namespace

class Solver::State {
public:
    State(Board board, std::size_t memory) : board_(std::move(board)), parts_(trim(graph_of(board_))) {
        if (!parts_.empty()) chain_.emplace(parts_, stages, memory);
    }

    Answer solve(int time, Budget& budget) {
        // Quick proofs.
        if (!chain_) return no(Reason::unreachable);
        const int shortest = chain_->shortest();
        if (time % 2 != shortest % 2) return no(Reason::parity, shortest);
        if (time < shortest) return no(Reason::too_soon, shortest);

        // Ceilings, over the cells that the trim has left.
        const ColourCounts counts = colour_counts_of(parts_);
        if (const int bound = counts.cell_ceiling(); time > bound) return no(Reason::too_late, bound, Ceiling::cells);
        if (const int bound = counts.colour_ceiling(); time > bound) {
            return no(Reason::too_late, bound, Ceiling::colours);
        }
        if (const int bound = parts_ceiling(parts_); time > bound) return no(Reason::too_late, bound, Ceiling::parts);

        // Bitboard search. It cannot be paused, so it has one try at each T.
        if (fits_bitboard(board_) && !chain_->is_decided(time) && time != bitboard_failed_at_) {
            std::string moves;
            const Verdict verdict = search_bitboard(board_, time, budget, &moves);
            if (verdict == Verdict::yes) return checked(std::move(moves), time);
            if (verdict == Verdict::no) return no(Reason::exhausted);
            bitboard_failed_at_ = time;
        }

        // The stages, part by part.
        chain_->work(time, budget);
        if (chain_->found().contains(time)) return checked(moves_along(board_, chain_->cells_along(time)), time);
        if (chain_->possible().contains(time)) return {};
        // A small board's reason must not depend on whether the bitboard search or a stage got there first.
        if (time <= chain_->ceiling() || fits_bitboard(board_)) return no(Reason::exhausted);
        return no(Reason::too_late, chain_->ceiling(), Ceiling::links);
    }

    void work_on_all(Budget& budget) {
        if (chain_) chain_->work(std::nullopt, budget);
    }

    [[nodiscard]] Times known_times() const {
        if (!chain_) return {};
        return {.yes = chain_->found().runs(), .unknown = (chain_->possible() - chain_->found()).runs()};
    }

    [[nodiscard]] bool stuck() const { return chain_ && chain_->stuck(); }

private:
    /// No YES leaves the solver without a path that obeys the rules.
    [[nodiscard]] Answer checked(std::string moves, int time) const {
        if (std::ssize(moves) != time || !is_escape(board_, moves)) return {};
        return {.verdict = Verdict::yes, .moves = std::move(moves)};
    }

    Board board_;
    std::vector<Graph> parts_;
    std::optional<Chain> chain_; ///< Nothing if the door cannot be reached.
    int bitboard_failed_at_ = -1;
};

Solver::Solver(Board board, std::size_t memory) : state_(std::make_unique<State>(std::move(board), memory)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Answer Solver::solve(int time, Budget& budget) {
    return state_->solve(time, budget);
}

Times Solver::times(Budget& budget) {
    state_->work_on_all(budget);
    return known_times();
}

Times Solver::known_times() const {
    return state_->known_times();
}

bool Solver::out_of_memory() const {
    return state_->stuck();
}

Verdict decide(const Puzzle& puzzle, Budget& budget, std::size_t memory) {
    if (fits_bitboard(puzzle.board)) {
        const Verdict verdict = search_bitboard(puzzle.board, puzzle.time, budget);
        if (verdict != Verdict::unknown) return verdict;
    }
    return Solver(puzzle.board, memory).solve(puzzle.time, budget).verdict;
}

} // namespace tempter
