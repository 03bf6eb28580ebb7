#include "cli/answer_cases.hpp"

#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "cli/prose.hpp"
#include "cli/sentences.hpp"
#include "tempter/counter.hpp"
#include "tempter/solver.hpp"

namespace tempter::cli {
namespace {

/// The T of a maze that came without one.
constexpr int no_time = -1;

struct Reply {
    bool decided = false; ///< All that was asked.
    Error error = Error::none;
};

Reply print_reply(const Puzzle& puzzle, Budget& budget, const Options& options, Console& console) {
    const auto print = [&](const auto& result) {
        if constexpr (std::is_same_v<decltype(result), const Counts&>) {
            console.print(options.json ? as_json(result, puzzle.board) : as_prose(result, puzzle));
        } else {
            console.print(options.json ? as_json(result) : as_prose(result, puzzle));
        }
    };
    switch (options.command) {
    case Command::solve: {
        const Answer answer = Solver(puzzle.board, options.memory).solve(puzzle.time, budget);
        print(answer);
        return {answer.verdict != Verdict::unknown, answer.error};
    }
    case Command::times: {
        const Times times = Solver(puzzle.board, options.memory).times(budget);
        print(times);
        return {times.unknown.empty(), times.error};
    }
    case Command::count: {
        const Counts counts = Counter(puzzle.board, options.memory).count(budget);
        print(counts);
        return {counts.status == Counts::Status::done, counts.error};
    }
    default: {
        Error error = Error::none;
        const Verdict verdict = decide(puzzle, budget, error, options.memory);
        console.print(name_of(verdict));
        console.print("\n");
        return {verdict != Verdict::unknown, error};
    }
    }
}

std::string heading(int number, const judge::Case& found) {
    const auto& [board, time] = found.puzzle;
    std::string text = "Case " + std::to_string(number) + " (line " + std::to_string(found.line) + ")";
    if (found.readable()) {
        text += ": " + std::to_string(board.rows) + "x" + std::to_string(board.cols);
        if (time != no_time) text += ", T = " + std::to_string(time);
    }
    return (number > 1 ? "\n" : "") + text + '\n';
}

} // namespace

void answer_cases(const Options& options, Console& console) {
    // Writing costs more than a judge case does, so replies wait until about 20 ms of work has gone into them.
    constexpr std::uint64_t work_between_writes = 2'000'000;
    std::uint64_t unwritten_work = 0;
    int number = 0;
    const auto answer = [&](const std::string& path, const judge::Case& found) {
        if (options.command != Command::judge && !options.json) console.print(heading(++number, found));
        if (!found.readable()) {
            console.print(options.json ? as_json(found.error) : "ERROR\n");
            return;
        }
        Budget budget(options.limits);
        const Reply reply = print_reply(found.puzzle, budget, options, console);
        if (!reply.decided) console.raise(Status::undecided);
        if (reply.error != Error::none) report_bug(path, found, reply.error, console);
        unwritten_work += budget.work();
        if (unwritten_work >= work_between_writes) {
            console.flush();
            unwritten_work = 0;
        }
    };
    for (const std::string& path : options.files) {
        const auto answer_case = [&](const judge::Case& found) { answer(path, found); };
        const auto answer_maze = [&](const judge::Maze& maze) {
            if (maze.readable())
                answer(path, {.line = maze.line, .puzzle = {maze.board, no_time}});
            else
                console.print(options.json ? as_json(maze.problem) : "ERROR\n");
        };
        if (options.command == Command::times || options.command == Command::count) {
            read_cases_or_mazes(path, options.maze, console, answer_case, answer_maze);
        } else {
            read_cases(path, console, answer_case);
        }
    }
}

} // namespace tempter::cli
