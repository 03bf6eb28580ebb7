// A hint: the next move, or how far to go back.
//
// A position is a smaller puzzle, which the solver answers. If it can be won, so can every position before it,
// so a binary search finds the last one that can.
#pragma once

#include "tempter/solver.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tempter::teaching {

struct Hint {
    enum class Kind : std::uint8_t {
        unknown,    ///< Not yet known whether the position can be won.
        move,       ///< It can, by `move`.
        lost,       ///< It cannot; how far to go back is not yet known.
        back,       ///< It cannot, and the last position that can is `back` moves ago.
        impossible, ///< The puzzle has no solution.
    };

    Kind kind = Kind::unknown;
    char move = 0;
    int back = 0;
    Error error = Error::none; ///< The solver's, if that is why the hint is not complete.
};

[[nodiscard]] constexpr std::string_view name_of(Hint::Kind kind) {
    constexpr std::string_view names[] = {"unknown", "move", "lost", "back", "impossible"};
    return names[static_cast<int>(kind)];
}

class HintSearch {
public:
    /// Requires moves that `walk` makes, and that have not won.
    HintSearch(Puzzle puzzle, std::string moves, std::size_t memory = default_memory);

    /// Searches until it has the hint or the budget ends. The next call carries on.
    [[nodiscard]] Hint think(Budget& budget);

    /// Whether more time will add nothing.
    [[nodiscard]] bool finished() const {
        return lost_ == winnable_ + 1 || error_ != Error::none || (solver_ && solver_->out_of_memory());
    }

private:
    [[nodiscard]] Hint known() const;

    Puzzle puzzle_;
    std::string moves_;
    std::size_t memory_;
    // A position is named by the number of moves that lead to it.
    int now_;
    int winnable_ = -1; ///< The last that is known to be winnable.
    int lost_;          ///< The first that is known to be lost.
    char move_ = 0;
    Error error_ = Error::none;
    std::optional<Solver> solver_; ///< Of the position being asked about.
};

} // namespace tempter::teaching
