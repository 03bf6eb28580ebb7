#include "engine/stages/relax/brancher.hpp"

#include <algorithm>
#include <array>

namespace tempter {
namespace {

constexpr int trials_per_choice = 6;
constexpr double min_fraction = 0.05;

void take_best(std::vector<std::pair<double, int>>& ranked, int count, std::vector<int>& taken) {
    const auto end = ranked.begin() + std::min<std::ptrdiff_t>(count, std::ssize(ranked));
    std::ranges::partial_sort(ranked, end, std::greater{});
    for (auto each = ranked.begin(); each != end; ++each) {
        if (std::ranges::find(taken, each->second) == taken.end()) taken.push_back(each->second);
    }
}

} // namespace

/// Those that did best before, and those on which the cuts press hardest.
std::vector<int> Brancher::candidates(const LinearProgram& program) const {
    const std::vector<double> pressures = program.pressures();
    std::vector<std::pair<double, int>> proven;
    std::vector<std::pair<double, int>> promising;
    for (int variable = 0; variable < program.variables(); ++variable) {
        const double fraction = std::min(program.value(variable), 1 - program.value(variable));
        if (fraction < min_fraction) continue;
        const Record& record = records_[variable];
        if (record.trials > 0) proven.emplace_back(record.score * fraction, variable);
        promising.emplace_back(fraction * (0.01 + pressures[variable]) / (1 + 4 * record.trials), variable);
    }
    std::vector<int> taken;
    take_best(proven, trials_per_choice / 2, taken);
    take_best(promising, trials_per_choice - static_cast<int>(taken.size()), taken);
    return taken;
}

Task Brancher::choose(const LinearProgram& program, double room, int iterations, Choice& choice) {
    choice = {};
    const double before = program.estimate();
    double best_score = 0;
    LinearProgram trial = program;
    for (const int variable : candidates(program)) {
        std::array<double, 2> falls{};
        for (const int value : {0, 1}) {
            trial = program;
            trial.fix(variable, value);
            co_await trial.improve(iterations);
            falls[value] = std::clamp(before - trial.estimate(), 0.0, room) + 0.01;
        }
        const double score = falls[0] * falls[1];
        Record& record = records_[variable];
        record.score = record.trials++ == 0 ? score : (record.score + score) / 2;
        if (score <= best_score) continue;
        best_score = score;
        choice = {.variable = variable, .better = falls[1] < falls[0] ? 1 : 0};
        if (std::min(falls[0], falls[1]) >= room) break;
    }
}

} // namespace tempter
