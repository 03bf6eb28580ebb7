#include "support/boards.hpp"
#include "support/naive.hpp"
#include "support/scope.hpp"
#include "tempter/counter.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;

namespace {

Counts count(const Board& board, std::size_t memory = default_memory) {
    Budget budget;
    return Counter(board, memory).count(budget);
}

} // namespace

TEST_CASE("counts agree with naive search") {
    Random random(11);
    for (int round = 0; round < scope::rounds(400); ++round) {
        const Board board = boards::small(random);
        INFO(boards::show(board));
        std::vector<PathCount> expected;
        for (const auto& [length, paths] : naive::counts(board)) expected.push_back({length, std::to_string(paths)});
        const Counts counts = count(board);
        REQUIRE(counts.status == Counts::Status::done);
        REQUIRE(counts.by_length == expected);
    }
}

TEST_CASE("an open 9x9 board has the total of OEIS A007764") {
    long long total = 0;
    for (const PathCount& each : count(boards::open(9)).by_length) total += std::stoll(each.paths);
    CHECK(total == 3'266'598'486'981'642);
}

TEST_CASE("counts far past 64 bits are exact") {
    // A path along a ladder of 200 rungs crosses any odd number k of them, so there are C(200, k) of 199 + k moves.
    const Counts counts = count(boards::parse("S" + std::string(199, '.') + "/" + std::string(199, '.') + "D"));
    REQUIRE(counts.by_length.size() == 100);
    CHECK(counts.by_length[1] == PathCount{202, "1313400"});
    CHECK(counts.by_length[49] == PathCount{298, "89651994709013149668717007007410063242083752153874590932000"});
}

TEST_CASE("the counter says when it needs more time, and when time will not help") {
    Counter counter(boards::open(7));
    Budget little({.work = 1000});
    CHECK(counter.count(little).status == Counts::Status::unfinished);
    Budget plenty;
    CHECK(counter.count(plenty).by_length == count(boards::open(7)).by_length);

    CHECK(count(boards::open(9), 400'000).status == Counts::Status::too_large);
    CHECK(count(boards::open(40)).status == Counts::Status::too_large);
}
