// Work that can be paused, as a C++20 coroutine. A long algorithm is an ordinary function that returns `Task` and says
// `co_yield work` now and then; whoever holds the task decides when it goes on. Pausing never changes what the
// algorithm does.
//
// The numbers in a `co_yield`, and those added to a variable named `work`, estimate the running time of the code just
// before, in steps of about 10 ns. They stand in for the clock, which would differ from run to run. Too low an estimate
// gives a stage more than its share of the time, and too high a one less; neither can make an answer wrong.
//
// Do not write `a ? b : c` inside a `co_await` or a `co_yield`: GCC 12 may evaluate both `b` and `c` there. Put the
// value in a variable first.
#pragma once

#include "tempter/budget.hpp"

#include <coroutine>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace tempter {

class [[nodiscard]] Task {
public:
    struct promise_type { // NOLINT(readability-identifier-naming): the language asks for this name.
        std::uint64_t work = 0;
        Task* inner = nullptr;

        Task get_return_object() { return Task(Handle::from_promise(*this)); }
        static std::suspend_always initial_suspend() { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        static void return_void() {}
        static void unhandled_exception() { std::abort(); }

        /// `co_yield n` reports n steps of work since the last report.
        std::suspend_always yield_value(std::uint64_t done) {
            work = done;
            return {};
        }

        /// `co_await other()` runs another task to its end. The temporary lives until then.
        std::suspend_always await_transform(Task&& task) { // NOLINT(*-rvalue-reference-param-not-moved)
            inner = &task;
            return {};
        }
    };

    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Task& operator=(Task&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Task() {
        if (handle_) handle_.destroy();
    }

    [[nodiscard]] bool done() const { return handle_.done(); }

    /// Runs to the next `co_yield`, and returns the work done, at least 1. Requires `!done()`.
    std::uint64_t step() {
        promise_type& promise = handle_.promise();
        if (promise.inner != nullptr && !promise.inner->done()) return promise.inner->step();
        promise.inner = nullptr;
        promise.work = 0;
        handle_.resume();
        return promise.work + 1;
    }

    /// Runs until the task or the budget ends.
    void run(Budget& budget) {
        while (!done() && !budget.exhausted()) budget.spend(step());
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Task(Handle handle) : handle_(handle) {}

    Handle handle_;
};

} // namespace tempter
