#include "core/length_set.hpp"
#include "core/random.hpp"
#include "support/naive.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

/// Makes the same random changes to both sets.
LengthSet random_set(Random& random, std::set<int>& plain) {
    LengthSet set;
    const int parity = random.below(2);
    for (int left = random.below(6); left > 0; --left) {
        const int first = 2 * random.below(150) + parity;
        const Run run{first, first + 2 * random.below(1 << random.below(8))};
        set.insert(run);
        plain.merge(naive::expand({run}));
        const int from = random.between(-5, 500);
        const int to = from + random.below(1 << random.below(8));
        set.erase({from, to});
        std::erase_if(plain, [&](int length) { return length >= from && length <= to; });
    }
    return set;
}

} // namespace

TEST_CASE("sets of lengths behave as plain sets do") {
    Random random(12);
    for (int round = 0; round < 300; ++round) {
        std::set<int> plain_a;
        std::set<int> plain_b;
        const LengthSet a = random_set(random, plain_a);
        const LengthSet b = random_set(random, plain_b);
        REQUIRE(naive::expand(a.runs()) == plain_a);
        REQUIRE(a.empty() == plain_a.empty());
        if (!a.empty()) REQUIRE(std::pair(a.min(), a.max()) == std::pair(*plain_a.begin(), *plain_a.rbegin()));
        const int probe = random.between(-2, 600);
        REQUIRE(a.contains(probe) == plain_a.contains(probe));

        std::set<int> sums;
        std::set<int> difference;
        for (const int x : plain_a) {
            for (const int y : plain_b) sums.insert(x + y);
            if (!plain_b.contains(x)) difference.insert(x);
        }
        REQUIRE(naive::expand((a + b).runs()) == sums);
        REQUIRE(naive::expand((a - b).runs()) == difference);
    }
}
