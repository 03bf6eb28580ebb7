// The project's own random numbers. Those of <random> differ between standard libraries, and the same input must give
// the same output natively and in WebAssembly.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tempter {

/// The SplitMix64 generator of Steele, Lea and Flood.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// One of 0 to `bound` - 1. Requires `bound` > 0.
    int below(int bound) { return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32); }

    /// One of `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// True with this probability.
    bool chance(double probability) { return static_cast<double>(next() >> 11) * 0x1p-53 < probability; }

    /// One element of a sequence that is not empty.
    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace tempter
