// Binds the judge: it reads one input, and answers its cases in order, a slice of time at each call.
#include "judge/parser.hpp"
#include "solver.hpp"
#include "values.hpp"

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tempter::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(FaultName);
EMSCRIPTEN_DECLARE_VAL_TYPE(CaseList);
EMSCRIPTEN_DECLARE_VAL_TYPE(ProblemList);

using Clock = std::chrono::steady_clock;

constexpr std::size_t bytes_a_feed = 4096;
/// Enough for nearly every judge-size case. One that needs more gets a solver, which can be paused.
constexpr std::uint64_t quick_work = 200'000;
/// Handing cases to JavaScript takes time too.
constexpr std::size_t cases_a_slice = 2000;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

struct JudgedCase {
    judge::Case read;
    Verdict verdict = Verdict::unknown;
};

/// What one slice added.
struct Batch {
    std::vector<JudgedCase> cases;
    std::vector<judge::Problem> problems;
    double share = 0; ///< Of the input that has been read.
    bool done = false;
};

class Judging : judge::Listener {
public:
    Judging(std::string input, double seconds_a_case) : input_(std::move(input)), seconds_a_case_(seconds_a_case) {}

    Batch advance(double seconds) {
        const Clock::time_point start = Clock::now();
        double spent = 0;
        while (spent < seconds && !done() && batch_.cases.size() < cases_a_slice) {
            waiting_.empty() ? read_more() : answer_next(seconds - spent);
            spent = seconds_since(start);
        }
        batch_.share = input_.empty() ? 1 : static_cast<double>(read_) / static_cast<double>(input_.size());
        batch_.done = done();
        return std::exchange(batch_, {});
    }

private:
    void on_case(const judge::Case& found) override { waiting_.push_back(found); }
    void on_problem(const judge::Problem& problem) override { batch_.problems.push_back(problem); }

    [[nodiscard]] bool done() const { return ended_ && waiting_.empty(); }

    void read_more() {
        const std::string_view bytes = std::string_view(input_).substr(read_, bytes_a_feed);
        read_ += bytes.size();
        ended_ = !parser_.feed(bytes) || read_ == input_.size();
        if (ended_) parser_.finish();
    }

    void answer_next(double seconds) {
        judge::Case& next = waiting_.front();
        const std::optional<Verdict> verdict = next.readable() ? think(next.puzzle, seconds) : Verdict::unknown;
        if (!verdict) return;
        batch_.cases.push_back({std::move(next), *verdict});
        waiting_.pop_front();
        solver_.reset();
        thought_ = 0;
    }

    /// Nothing while the case needs more time, and may still have it.
    std::optional<Verdict> think(const Puzzle& puzzle, double seconds) {
        if (!solver_) {
            Budget quick({.work = quick_work});
            const Verdict verdict = decide(puzzle, quick, judge_memory);
            if (verdict != Verdict::unknown) return verdict;
            solver_.emplace(puzzle.board, judge_memory);
        }
        const Clock::time_point start = Clock::now();
        Budget budget({.seconds = seconds});
        const Verdict verdict = solver_->solve(puzzle.time, budget).verdict;
        thought_ += seconds_since(start);
        if (verdict == Verdict::unknown && thought_ < seconds_a_case_ && !solver_->out_of_memory()) return {};
        return verdict;
    }

    std::string input_;
    double seconds_a_case_;
    judge::Parser parser_{*this};
    std::size_t read_ = 0;
    bool ended_ = false;
    std::deque<judge::Case> waiting_;
    std::optional<Solver> solver_; ///< For the first waiting case.
    double thought_ = 0;           ///< Seconds spent on it.
    Batch batch_;
};

std::unique_ptr<Judging> judging;

void begin_judging(std::string input, double seconds_a_case) {
    judging = std::make_unique<Judging>(std::move(input), seconds_a_case);
}

/// Requires `begin_judging`.
Batch judge_more(double seconds) {
    return judging->advance(seconds);
}

void end_judging() {
    judging.reset();
}

/// The names of the faults, as a TypeScript union.
std::string fault_names() {
    std::string names = "''";
    for (int fault = 1; fault <= static_cast<int>(judge::Fault::input_too_long); ++fault) {
        names += " | '" + std::string(name_of(static_cast<judge::Fault>(fault))) + "'";
    }
    return names;
}

void bind_problem() {
    using judge::Problem;
    emscripten::register_type<FaultName>(fault_names().c_str());
    emscripten::value_object<Problem> problem("Problem");
    problem.field("line", &Problem::line).field("found", &Problem::found).field("expected", &Problem::expected);
    computed_field(problem, "fault", +[](const Problem& it) { return string_as<FaultName>(name_of(it.fault)); });
    computed_field(problem, "warning", +[](const Problem& it) { return it.is_warning(); });
}

Text cells_of_case(const JudgedCase& judged) {
    return string_as<Text>(judged.read.readable() ? cells_of(judged.read.puzzle.board) : "");
}

void bind_case() {
    emscripten::value_object<JudgedCase> judged("JudgedCase");
    computed_field(judged, "line", +[](const JudgedCase& it) { return it.read.line; });
    computed_field(judged, "rows", +[](const JudgedCase& it) { return it.read.puzzle.board.rows; });
    computed_field(judged, "cols", +[](const JudgedCase& it) { return it.read.puzzle.board.cols; });
    computed_field(judged, "time", +[](const JudgedCase& it) { return it.read.puzzle.time; });
    computed_field(judged, "cells", &cells_of_case);
    computed_field(judged, "error", +[](const JudgedCase& it) { return it.read.error; });
    computed_field(
        judged, "verdict", +[](const JudgedCase& it) { return string_as<VerdictName>(name_of(it.verdict)); });
}

void bind_batch() {
    emscripten::register_type<CaseList>("JudgedCase[]");
    emscripten::register_type<ProblemList>("Problem[]");
    emscripten::value_object<Batch> batch("Batch");
    batch.field("share", &Batch::share).field("done", &Batch::done);
    computed_field(batch, "cases", +[](const Batch& it) { return array_as<CaseList>(it.cases); });
    computed_field(batch, "problems", +[](const Batch& it) { return array_as<ProblemList>(it.problems); });
}

} // namespace

EMSCRIPTEN_BINDINGS(judge) {
    bind_problem();
    bind_case();
    bind_batch();
    emscripten::function("beginJudging(input, secondsACase)", &begin_judging);
    emscripten::function("judgeMore(seconds)", &judge_more);
    emscripten::function("endJudging", &end_judging);
}

} // namespace tempter::wasm
