#include "testing/known_mistakes.hpp"

#include "testing/mistakes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tempter::testing {
namespace {

constexpr std::size_t most_cases = 2000;
constexpr int most_cells = 64;
/// Steps of all the faulty searches together: about half a second. More would settle inputs with many slow cases.
constexpr std::int64_t most_steps = 20'000'000;
/// One wrong answer fits some mistake by chance too often.
constexpr std::size_t least_wrong = 2;

/// When a search cuts a branch that is too far from the door. It matters only if cells are never released.
enum class Cut : std::uint8_t { never, before_marking, after_marking };

/// A program: its mistake, and the harmless choices of style that change the effect of the mistake.
struct Program {
    Mistake mistake = Mistake::none;
    bool tests_parity = true;
    int spare_cells = -1; ///< It says NO unless there are T + this many free cells; -1 if it does not count them.
    bool marks_door = false;
    Cut cut = Cut::before_marking;
    std::array<int, 4> order = {0, 1, 2, 3};
};

std::vector<Program> programs_with(Mistake mistake) {
    std::vector<Program> programs;
    if (mistake == Mistake::not_released) {
        std::array order = {0, 1, 2, 3};
        do {
            for (const Cut cut : {Cut::never, Cut::before_marking, Cut::after_marking}) {
                for (const bool marks_door : {false, true}) {
                    programs.push_back({.mistake = mistake, .marks_door = marks_door, .cut = cut, .order = order});
                }
            }
        } while (std::ranges::next_permutation(order).found);
        return programs;
    }
    for (const bool tests_parity : {true, false}) {
        for (const int spare_cells : {-1, 0, 1}) programs.push_back({mistake, tests_parity, spare_cells});
    }
    return programs;
}

/// The depth-first search of a faulty program, on one case.
class FaultySearch {
public:
    FaultySearch(const Program& program, const Puzzle& puzzle, std::int64_t& steps_left)
        : program_(program), board_(puzzle.board), entries_(puzzle.board.size(), 1), steps_left_(steps_left) {
        if (program.mistake == Mistake::start_unmarked) entries_[board_.start] = 2;
    }

    bool escapes(int cell, int time_left) {
        using enum Mistake;
        const Mistake mistake = program_.mistake;
        if (--steps_left_ < 0 || entries_[cell] == 0) return false;
        const bool at_door = cell == board_.door;
        if (at_door && time_left == 0) return true;
        const int distance = std::abs(cell / board_.cols - board_.door / board_.cols) +
                             std::abs(cell % board_.cols - board_.door % board_.cols);
        const bool hopeless = time_left == 0 || (program_.cut != Cut::never && distance > time_left);
        if (hopeless && program_.cut != Cut::after_marking) return false;
        const int marks = at_door && !program_.marks_door ? 0 : 1;
        entries_[cell] -= marks;
        const std::array<int, 4> neighbours = board_.neighbours(cell);
        const auto leads_out = [&](int way) {
            return neighbours[way] != no_cell && escapes(neighbours[way], time_left - 1);
        };
        if (!hopeless && (!at_door || mistake == through_door) && std::ranges::any_of(program_.order, leads_out))
            return true;
        if (mistake != not_released) entries_[cell] += marks;
        return false;
    }

private:
    const Program& program_;
    const Board& board_;
    std::vector<int> entries_; ///< How many more times each cell may be entered.
    std::int64_t& steps_left_;
};

/// -1 if walls separate S from D.
int shortest_time(const Board& board) {
    std::vector<int> times(board.size(), -1);
    std::vector queue = {board.start};
    times[board.start] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int next : board.neighbours(queue[head])) {
            if (next == no_cell || times[next] >= 0) continue;
            times[next] = times[queue[head]] + 1;
            queue.push_back(next);
        }
    }
    return times[board.door];
}

/// What a program carries from one case to the next.
struct Leftover {
    bool said_yes = false;
    int walls = 0; ///< Of the cases before.
};

bool says_yes(const Program& program, const Puzzle& puzzle, bool right, const Leftover& leftover,
              std::int64_t& steps_left) {
    using enum Mistake;
    const auto& [board, time] = puzzle;
    const bool even = (time + manhattan_distance(board)) % 2 == 0;
    const int free = floor_cells(board) - (program.mistake == leftover_walls ? leftover.walls : 0);
    if ((program.tests_parity && !even) || (program.spare_cells >= 0 && free < time + program.spare_cells))
        return false;
    const int shortest = shortest_time(board);
    const bool in_time = shortest >= 0 && shortest <= time;
    const auto searched = [&] { return FaultySearch(program, puzzle, steps_left).escapes(board.start, time); };
    switch (program.mistake) {
    case at_most:
        return in_time;
    case shortest_path:
        return shortest == time;
    case start_unmarked:
    case through_door:
        return right || (even && in_time && time <= 2 * free && searched());
    case not_released:
        return right && searched();
    case free_cells:
        return right && time + 1 < free;
    case leftover_flag:
        return right || leftover.said_yes;
    default:
        return right;
    }
}

} // namespace

void MistakeFinder::add(const judge::Case& found) {
    if (found.readable() && found.puzzle.board.size() <= most_cells && puzzles_.size() < most_cases) {
        puzzles_.push_back(found.puzzle);
    }
}

Mistake MistakeFinder::find(std::span<const Verdict> expected, const Comparison& comparison) const {
    if (comparison.conclusion() != Conclusion::wrong_answers || comparison.unchecked > 0 ||
        comparison.differences.size() < least_wrong || puzzles_.size() != expected.size()) {
        return Mistake::none;
    }
    std::vector<bool> wrong(expected.size());
    for (const Difference& difference : comparison.differences) wrong[difference.index] = true;

    std::int64_t steps_left = most_steps;
    const auto fits = [&](const Program& program) {
        Leftover leftover;
        for (std::size_t index = 0; index < puzzles_.size(); ++index) {
            const Puzzle& puzzle = puzzles_[index];
            const bool right = expected[index] == Verdict::yes;
            const bool said = says_yes(program, puzzle, right, leftover, steps_left);
            if ((said != right) != wrong[index]) return false;
            leftover.said_yes |= said;
            leftover.walls += puzzle.board.size() - floor_cells(puzzle.board);
        }
        return true;
    };
    std::vector<Mistake> fitting;
    for (int code = 1; code <= static_cast<int>(Mistake::leftover_walls); ++code) {
        const auto mistake = static_cast<Mistake>(code);
        if (std::ranges::any_of(programs_with(mistake), fits)) fitting.push_back(mistake);
    }
    return fitting.size() == 1 && steps_left >= 0 ? fitting.front() : Mistake::none;
}

Mistake find_mistake(std::string_view input, std::span<const Verdict> expected, const Comparison& comparison) {
    if (comparison.conclusion() != Conclusion::wrong_answers || expected.size() > most_cases) return Mistake::none;
    MistakeFinder finder;
    for (const judge::Case& found : judge::read_cases(input).cases) finder.add(found);
    return finder.find(expected, comparison);
}

} // namespace tempter::testing
