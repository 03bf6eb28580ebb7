// How much time and work one call may use.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace tempter {

/// The default cap on the tables that one board may hold, in bytes.
inline constexpr std::size_t default_memory = std::size_t{256} << 20;

struct Limits {
    double seconds = std::numeric_limits<double>::infinity();
    /// Work is counted in steps of roughly ten nanoseconds, and is the same on every machine.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
};

/// Counts work and time against `Limits`. Reading the clock costs more than most judge cases do, so it is read once in
/// `clock_interval` steps of work, and time counts from the first reading.
class Budget {
public:
    explicit Budget(Limits limits = {}) : limits_(limits) {}

    void spend(std::uint64_t work) {
        work_ += work;
        if (work_ >= next_reading_) read_clock();
    }

    [[nodiscard]] bool exhausted() const { return late_ || work_ >= limits_.work; }
    [[nodiscard]] std::uint64_t work() const { return work_; }
    [[nodiscard]] std::uint64_t work_left() const { return exhausted() ? 0 : limits_.work - work_; }

private:
    using Clock = std::chrono::steady_clock;

    /// About 0.1 ms of work. A shorter interval stops closer to the limit, and spends more time reading the clock.
    static constexpr std::uint64_t clock_interval = 10'000;

    void read_clock() {
        const Clock::time_point now = Clock::now();
        if (next_reading_ == clock_interval) began_ = now;
        next_reading_ = work_ + clock_interval;
        late_ = std::chrono::duration<double>(now - began_).count() >= limits_.seconds;
    }

    Limits limits_;
    std::uint64_t work_ = 0;
    std::uint64_t next_reading_ = clock_interval;
    Clock::time_point began_;
    bool late_ = false;
};

} // namespace tempter
