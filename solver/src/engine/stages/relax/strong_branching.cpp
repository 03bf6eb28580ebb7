#include "engine/stages/relax/strong_branching.hpp"

#include <algorithm>
#include <array>

namespace tempter {
namespace {

/// Candidates tried at each branching. More give a smaller tree, at two runs of the linear program each.
constexpr int trials_per_choice = 6;

/// A variable this close to 0 or 1 is no candidate: one of its branches would hardly change the solution.
constexpr double min_fraction = 0.05;

void take_best(std::vector<std::pair<double, int>>& ranked, int count, std::vector<int>& taken) {
    const auto end = ranked.begin() + std::min<std::ptrdiff_t>(count, std::ssize(ranked));
    std::ranges::partial_sort(ranked, end, std::greater{});
    for (auto each = ranked.begin(); each != end; ++each) {
        if (std::ranges::find(taken, each->second) == taken.end()) taken.push_back(each->second);
    }
}

} // namespace

/// Half are the variables with the best pseudocosts. The rest are fractional ones in cuts with large duals, with a
/// preference for those not yet tried.
std::vector<int> StrongBranching::candidates(const LinearProgram& program) const {
    const std::vector<double> dual_sums = program.dual_sums();
    std::vector<std::pair<double, int>> proven;
    std::vector<std::pair<double, int>> promising;
    for (int variable = 0; variable < program.variables(); ++variable) {
        const double fraction = std::min(program.value(variable), 1 - program.value(variable));
        if (fraction < min_fraction) continue;
        const Pseudocost& pseudocost = pseudocosts_[variable];
        if (pseudocost.trials > 0) proven.emplace_back(pseudocost.score * fraction, variable);
        promising.emplace_back(fraction * (0.01 + dual_sums[variable]) / (1 + 4 * pseudocost.trials), variable);
    }
    std::vector<int> taken;
    take_best(proven, trials_per_choice / 2, taken);
    take_best(promising, trials_per_choice - static_cast<int>(taken.size()), taken);
    return taken;
}

Task StrongBranching::choose(const LinearProgram& program, double gap, int iterations, Choice& choice) {
    choice = {};
    const double before = program.estimate();
    double best_score = 0;
    LinearProgram trial = program;
    for (const int variable : candidates(program)) {
        std::array<double, 2> drops{};
        for (const int value : {0, 1}) {
            trial = program;
            trial.fix(variable, value);
            co_await trial.improve(iterations);
            // The 0.01 keeps a drop of 0 from hiding the other drop in the product.
            drops[value] = std::clamp(before - trial.estimate(), 0.0, gap) + 0.01;
        }
        const double score = drops[0] * drops[1];
        Pseudocost& pseudocost = pseudocosts_[variable];
        pseudocost.score = pseudocost.trials++ == 0 ? score : (pseudocost.score + score) / 2;
        if (score <= best_score) continue;
        best_score = score;
        choice = {.variable = variable, .better = drops[1] < drops[0] ? 1 : 0};
        if (std::min(drops[0], drops[1]) >= gap) break;
    }
}

} // namespace tempter
