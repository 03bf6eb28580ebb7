// Binds `solve`, `times` and `count` for the JavaScript library. Results cross as the command line's JSON, written by
// the same code, so the two cannot drift apart.
#include "../values.hpp"
#include "cli/json.hpp"
#include "tempter/counter.hpp"
#include "tempter/solver.hpp"

#include <algorithm>
#include <functional>
#include <memory>

namespace tempter::wasm {
namespace {

/// What is known after one slice of work.
struct Progress {
    std::string json;
    bool finished = false; ///< More work would not change it.
    double work = 0;       ///< Spent in this slice.
};

/// A question that is being worked on. Each has its own solver, so several can take turns.
class Question {
public:
    using Step = std::function<Progress(Budget&)>;

    explicit Question(Step step) : step_(std::move(step)) {}

    Progress advance(double work) {
        Budget budget({.work = static_cast<std::uint64_t>(work)});
        Progress progress = step_(budget);
        progress.work = static_cast<double>(budget.work());
        return progress;
    }

private:
    Step step_;
};

/// Requires the cells of a valid board.
template <class Thinker>
std::shared_ptr<Thinker> make_for_board(int cols, const std::string& cells, double megabytes) {
    // WebAssembly addresses 4 GB in all, and needs some of them for other things.
    constexpr double addressable = 3072;
    const auto memory = static_cast<std::size_t>(std::min(megabytes, addressable)) << 20;
    return std::make_shared<Thinker>(board_from_cells(std::ssize(cells) / cols, cols, cells).value(), memory);
}

Question ask_solve(int cols, const std::string& cells, double megabytes, int time) {
    return Question([solver = make_for_board<Solver>(cols, cells, megabytes), time](Budget& budget) {
        const Answer answer = solver->solve(time, budget);
        return Progress{cli::as_json(answer), answer.verdict != Verdict::unknown || !budget.exhausted()};
    });
}

Question ask_times(int cols, const std::string& cells, double megabytes) {
    return Question([solver = make_for_board<Solver>(cols, cells, megabytes)](Budget& budget) {
        const Times times = solver->times(budget);
        return Progress{cli::as_json(times), times.unknown.empty() || !budget.exhausted()};
    });
}

Question ask_count(int cols, const std::string& cells, double megabytes) {
    Board board = board_from_cells(std::ssize(cells) / cols, cols, cells).value();
    return Question(
        [counter = make_for_board<Counter>(cols, cells, megabytes), board = std::move(board)](Budget& budget) {
            const Counts counts = counter->count(budget);
            return Progress{cli::as_json(counts, board), counts.status != Counts::Status::unfinished};
        });
}

} // namespace

EMSCRIPTEN_BINDINGS(question) {
    emscripten::value_object<Progress> progress("Progress");
    progress.field("finished", &Progress::finished).field("work", &Progress::work);
    computed_field(progress, "json", +[](const Progress& it) { return string_as<Text>(it.json); });

    emscripten::class_<Question>("Question").function("advance(work)", &Question::advance);
    emscripten::function("askSolve(cols, cells, megabytes, time)", &ask_solve);
    emscripten::function("askTimes(cols, cells, megabytes)", &ask_times);
    emscripten::function("askCount(cols, cells, megabytes)", &ask_count);
}

} // namespace tempter::wasm
