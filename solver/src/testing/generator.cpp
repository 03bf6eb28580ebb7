#include "testing/generator.hpp"

#include <algorithm>
#include <map>

namespace tempter::testing {
namespace {

/// Some of a round's groups, with `wanted` tests in all: as many YES as NO, give or take one.
std::vector<TestGroup> balanced_choice(std::vector<TestGroup> round, int wanted, Random& random) {
    std::vector<TestGroup> chosen;
    // A pair that comes late in the shuffle may no longer fit, which leaves the choice short. Then it is made again.
    for (int yes_left = wanted, no_left = 0; yes_left + no_left > 0;) {
        yes_left = (wanted + 1) / 2;
        no_left = wanted / 2;
        chosen.clear();
        random.shuffle(round);
        for (const TestGroup& group : round) {
            const auto yes = static_cast<int>(std::ranges::count(group, Verdict::yes, &Test::verdict));
            const int no = static_cast<int>(group.size()) - yes;
            if (yes > yes_left || no > no_left) continue;
            yes_left -= yes;
            no_left -= no;
            chosen.push_back(group);
        }
    }
    return chosen;
}

} // namespace

std::vector<Test> generate(const GeneratorOptions& options, Oracle oracle) {
    Random random(options.seed);
    std::multimap<int, TestGroup> by_size;
    for (int left = options.cases; left > 0; left -= round_size) {
        std::vector<TestGroup> round = round_of_traps(options.largest_side, random, oracle);
        round = balanced_choice(std::move(round), std::min(left, round_size), random);
        for (TestGroup& group : round) {
            const int size = group.front().puzzle.board.size();
            by_size.emplace(size, std::move(group));
        }
    }
    if (options.slow) by_size.emplace(max_side * max_side, slow_traps(random, oracle));
    if (const std::optional<Puzzle>& failure = oracle.failure()) return {{.puzzle = *failure}};

    std::vector<Test> tests;
    for (const auto& [size, group] : by_size) tests.insert(tests.end(), group.begin(), group.end());
    return tests;
}

std::string input_of(std::span<const Test> tests, judge::Layout layout) {
    std::vector<Puzzle> puzzles;
    for (const Test& test : tests) puzzles.push_back(test.puzzle);
    return judge::write_input(puzzles, layout);
}

std::string answers_of(std::span<const Test> tests) {
    std::string text;
    for (const Test& test : tests) text.append(name_of(test.verdict)).append("\n");
    return text;
}

} // namespace tempter::testing
