#include "teaching/other_path.hpp"

#include "tempter/solver.hpp"

#include <algorithm>

namespace tempter::teaching {
namespace {

/// What each step gets in the first round; later rounds give eight times the last. More would finish in fewer rounds,
/// and let one hard step hold up an easy one.
constexpr std::uint64_t first_work = 100'000;
constexpr int most_rounds = 6;
constexpr std::uint64_t work_between_pauses = 200'000;

} // namespace

OtherPathSearch::OtherPathSearch(Puzzle puzzle, std::vector<std::string> known, std::size_t memory)
    : puzzle_(std::move(puzzle)), known_(std::move(known)), memory_(memory) {}

Answer OtherPathSearch::think(Budget& budget) {
    task_.run(budget);
    return answer_;
}

Task OtherPathSearch::search() {
    std::uint64_t work = first_work;
    for (int round = 0; round < most_rounds; ++round, work *= 8) {
        left_open_ = false;
        if (known_.empty()) co_await try_step(puzzle_.board, "", work);
        if (answer_.verdict == Verdict::yes || answer_.error != Error::none) co_return;
        // The latest path first, and its end first: little is left there, and the next path differs least.
        for (std::size_t index = known_.size(); index-- > 0;) {
            const std::string& path = known_[index];
            std::vector<std::string> taken(path.size());
            std::size_t first_own = 0;
            for (std::size_t other = 0; other < known_.size(); ++other) {
                const auto shared =
                    static_cast<std::size_t>(std::ranges::mismatch(path, known_[other]).in1 - path.begin());
                if (other == index || shared == path.size()) continue;
                taken[shared] += known_[other][shared];
                if (other > index) first_own = std::max(first_own, shared + 1);
            }

            Board rest = puzzle_.board;
            std::vector<int> cells{rest.start};
            for (const char move : path) cells.push_back(rest.neighbours(cells.back())[move_letters.find(move)]);
            for (std::size_t step = 0; step < path.size(); ++step) rest.walls[cells[step]] = 1;
            co_yield known_.size() * path.size() / 16 + rest.size();

            for (std::size_t step = path.size(); step-- > first_own; rest.walls[cells[step]] = 0) {
                for (int direction = 0; direction < 4; ++direction) {
                    const char move = move_letters[direction];
                    rest.start = rest.neighbours(cells[step])[direction];
                    if (rest.start == no_cell || move == path[step] || taken[step].contains(move)) continue;
                    co_await try_step(rest, path.substr(0, step) + move, work);
                    if (answer_.verdict == Verdict::yes || answer_.error != Error::none) co_return;
                }
            }
        }
        if (left_open_) continue;
        answer_ = {.verdict = Verdict::no, .reason = Reason::exhausted};
        co_return;
    }
}

Task OtherPathSearch::try_step(Board rest, std::string moves, std::uint64_t work) {
    const int left = puzzle_.time - static_cast<int>(moves.size());
    Answer onward{.verdict = left == 0 ? Verdict::yes : Verdict::no};
    if (rest.start != rest.door) {
        co_yield std::uint64_t{10} * rest.size();
        Solver solver(std::move(rest), memory_);
        onward = {};
        for (std::uint64_t spent = 0; onward.verdict == Verdict::unknown && onward.error == Error::none &&
                                      spent < work && !solver.out_of_memory();) {
            Budget slice({.work = std::min(work, work_between_pauses)});
            onward = solver.solve(left, slice);
            spent += slice.work() + 1;
            co_yield slice.work();
        }
    }
    left_open_ |= onward.verdict == Verdict::unknown;
    answer_.error = onward.error;
    if (onward.verdict != Verdict::yes) co_return;
    moves += onward.moves;
    if (is_escape(puzzle_.board, moves) && std::ssize(moves) == puzzle_.time)
        answer_ = {.verdict = Verdict::yes, .moves = std::move(moves)};
    else
        answer_.error = Error::failed_check;
}

} // namespace tempter::teaching
