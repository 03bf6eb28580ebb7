#include "cli/input.hpp"

#include "cli/sentences.hpp"

namespace tempter::cli {
namespace {

class Reporter final : public judge::Listener {
public:
    Reporter(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use)
        : place_(path == "-" ? "" : path + ": "), console_(console), use_(use) {}

    void on_case(const judge::Case& found) override {
        use_(found);
        if (!found.readable()) on_problem(found.error);
    }

    void on_problem(const judge::Problem& problem) override {
        const std::string line = problem.line == 0 ? "" : "line " + std::to_string(problem.line) + ": ";
        if (problem.is_warning()) {
            console_.warn(place_ + line + "warning: " + describe(problem));
        } else {
            console_.fail(place_ + line + describe(problem));
        }
    }

private:
    std::string place_;
    Console& console_;
    const std::function<void(const judge::Case&)>& use_;
};

} // namespace

void read_cases(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use) {
    Reporter reporter(path, console, use);
    Source source(path);
    if (source.size() > judge::max_input_bytes) {
        reporter.on_problem({.fault = judge::Fault::input_too_long, .expected = judge::max_input_bytes >> 20});
        return;
    }
    const bool typed = source.is_terminal();
    if (typed) console.warn("type or paste judge input, and end it with 0 0 0 (for help: tempter --help)");

    judge::Parser parser(reporter);
    while (!typed || !parser.closed()) {
        console.flush();
        const std::string_view bytes = source.read();
        if (bytes.empty() || !parser.feed(bytes)) break;
    }
    if (source.error().empty()) {
        parser.finish();
    } else {
        console.fail("cannot read '" + path + "': " + source.error());
    }
}

} // namespace tempter::cli
