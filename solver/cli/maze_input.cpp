#include "cli/maze_input.hpp"

#include "cli/input.hpp"
#include "cli/maze_words.hpp"

namespace tempter::cli {
namespace {

struct Lookout final : judge::Listener {
    void on_case(const judge::Case& found) override { has_case |= found.readable(); }
    void on_problem(const judge::Problem& /*problem*/) override {}

    bool has_case = false;
};

} // namespace

void read_cases_or_mazes(const std::string& path, const judge::MazeOptions& options, Console& console,
                         const std::function<void(const judge::Case&)>& use_case,
                         const std::function<void(const judge::Maze&)>& use_maze) {
    Source source(path);
    const bool is_asked_for = options.start || options.door || !options.roles.empty();
    const bool is_typed = source.is_terminal() && !is_asked_for;

    // One sound case makes it judge input, which is then answered as it arrives.
    std::string start;
    Lookout lookout;
    judge::Parser parser(lookout);
    bool ended = false;
    while (!is_typed && !ended && !lookout.has_case && start.size() <= judge::max_maze_bytes) {
        const std::string_view bytes = source.read();
        start += bytes;
        ended = bytes.empty();
        if (!is_asked_for) parser.feed(bytes);
    }
    if (ended) parser.finish();

    if (!is_typed && !lookout.has_case && source.error().empty()) {
        const std::vector<judge::Maze> mazes = judge::read_mazes(start, options);
        if (is_asked_for || (!mazes.front().has_time && mazes.front().problem.fault != judge::MazeFault::no_grid)) {
            for (const judge::Maze& maze : mazes) {
                const int line = maze.readable() ? maze.line : maze.problem.line;
                const std::string place = place_of(path) + (line == 0 ? "" : "line " + std::to_string(line) + ": ");
                if (maze.readable())
                    console.warn(place + describe_reading(maze));
                else
                    console.fail(place + describe(maze.problem));
                console.flush();
                use_maze(maze);
            }
            return;
        }
    }
    read_cases(source, start, path, console, use_case);
}

} // namespace tempter::cli
