// Binds the judge: it reads one input, and answers its cases in order, a slice of time at each call.
#include "cases.hpp"
#include "tempter/parser.hpp"
#include "tempter/solver.hpp"
#include "values.hpp"

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace tempter::wasm {
namespace {

using Clock = std::chrono::steady_clock;

/// Few, so that the share of the input that has been read is also the share that has been answered.
constexpr std::size_t bytes_per_feed = 256;
/// Enough for nearly every judge-size case. One that needs more gets a solver, which can be paused.
constexpr std::uint64_t quick_work = 200'000;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

class Judging : judge::Listener {
public:
    Judging(std::string input, double seconds_per_case)
        : input_(std::move(input)), seconds_per_case_(seconds_per_case) {}

    CaseBatch advance(double seconds) {
        const Clock::time_point start = Clock::now();
        double spent = 0;
        while (spent < seconds && !done()) {
            waiting_.empty() ? read_more() : answer_next(seconds - spent);
            spent = seconds_since(start);
        }
        batch_.progress = input_.empty() ? 1 : static_cast<double>(read_) / static_cast<double>(input_.size());
        batch_.done = done();
        return std::exchange(batch_, {});
    }

private:
    void on_case(const judge::Case& found) override { waiting_.push_back(found); }

    void on_problem(const judge::Problem& problem) override {
        // Only these two warnings can come again and again.
        constexpr int most_repeats = 5;
        const bool repeats =
            problem.fault == judge::Fault::empty_header || problem.fault == judge::Fault::doubled_header;
        if (!repeats || ++repeats_ <= most_repeats) batch_.problems.push_back(problem);
    }

    [[nodiscard]] bool done() const { return ended_ && waiting_.empty(); }

    void read_more() {
        const std::string_view bytes = std::string_view(input_).substr(read_, bytes_per_feed);
        read_ += bytes.size();
        ended_ = !parser_.feed(bytes) || read_ == input_.size();
        if (ended_) parser_.finish();
    }

    void answer_next(double seconds) {
        const judge::Case& next = waiting_.front();
        const std::optional<Verdict> verdict = next.readable() ? try_to_decide(next, seconds) : Verdict::unknown;
        if (!verdict) return;
        batch_.add(next, *verdict);
        waiting_.pop_front();
        solver_.reset();
        seconds_spent_ = 0;
    }

    /// Nothing while the case needs more time, and may still have it.
    std::optional<Verdict> try_to_decide(const judge::Case& next, double seconds) {
        const Puzzle& puzzle = next.puzzle;
        if (!solver_) {
            Budget quick({.work = quick_work});
            const Verdict verdict = decide(puzzle, quick, judge_memory);
            if (verdict != Verdict::unknown) return verdict;
            solver_.emplace(puzzle.board, judge_memory);
        }
        const Clock::time_point start = Clock::now();
        Budget budget({.seconds = seconds});
        const Answer answer = solver_->solve(puzzle.time, budget);
        seconds_spent_ += seconds_since(start);
        if (answer.error == Error::failed_check) batch_.failed_checks.push_back(next.line);
        const bool may_go_on =
            answer.error == Error::none && seconds_spent_ < seconds_per_case_ && !solver_->out_of_memory();
        if (answer.verdict == Verdict::unknown && may_go_on) return {};
        return answer.verdict;
    }

    std::string input_;
    double seconds_per_case_;
    judge::Parser parser_{*this};
    std::size_t read_ = 0;
    bool ended_ = false;
    std::deque<judge::Case> waiting_;
    std::optional<Solver> solver_; ///< For the first waiting case.
    double seconds_spent_ = 0;     ///< On that case.
    int repeats_ = 0;
    CaseBatch batch_;
};

std::unique_ptr<Judging> judging;

void begin_judging(std::string input, double seconds_per_case) {
    judging = std::make_unique<Judging>(std::move(input), seconds_per_case);
}

/// Requires `begin_judging`.
CaseBatch judge_more(double seconds) {
    return judging->advance(seconds);
}

void end_judging() {
    judging.reset();
}

} // namespace

EMSCRIPTEN_BINDINGS(judge) {
    emscripten::function("beginJudging(input, secondsPerCase)", &begin_judging);
    emscripten::function("judgeMore(seconds)", &judge_more);
    emscripten::function("endJudging", &end_judging);
}

} // namespace tempter::wasm
