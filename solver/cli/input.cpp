#include "cli/input.hpp"

#include "cli/sentences.hpp"

namespace tempter::cli {
namespace {

constexpr judge::Problem too_long{.fault = judge::Fault::input_too_long, .expected = judge::max_input_bytes >> 20};

class Reporter final : public judge::Listener {
public:
    Reporter(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use)
        : place_(place_of(path)), console_(console), use_(use) {}

    void on_case(const judge::Case& found) override {
        use_(found);
        if (!found.readable()) say(found.error);
    }

    void on_problem(const judge::Problem& problem) override {
        whole_ &= problem.is_warning();
        say(problem);
    }

    [[nodiscard]] bool whole() const { return whole_; }

private:
    void say(const judge::Problem& problem) {
        const std::string line = problem.line == 0 ? "" : "line " + std::to_string(problem.line) + ": ";
        if (problem.is_warning()) {
            console_.warn(place_ + line + "warning: " + describe(problem));
        } else {
            console_.fail(place_ + line + describe(problem));
        }
    }

    bool whole_ = true;
    std::string place_;
    Console& console_;
    const std::function<void(const judge::Case&)>& use_;
};

} // namespace

std::string place_of(const std::string& path) {
    return path == "-" ? "" : path + ": ";
}

bool read_cases(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use) {
    Source source(path);
    return read_cases(source, {}, path, console, use);
}

bool read_cases(Source& source, std::string_view start, const std::string& path, Console& console,
                const std::function<void(const judge::Case&)>& use) {
    Reporter reporter(path, console, use);
    if (source.size() > judge::max_input_bytes) {
        reporter.on_problem(too_long);
        return false;
    }
    const bool typed = source.is_terminal();
    if (typed) console.warn("type or paste judge input, and end it with 0 0 0 (for help: tempter --help)");

    judge::Parser parser(reporter);
    parser.feed(start);
    while (!typed || !parser.closed()) {
        console.flush();
        const std::string_view bytes = source.read();
        if (bytes.empty() || !parser.feed(bytes)) break;
    }
    if (!is_readable(source, path, console)) return false;
    parser.finish();
    return reporter.whole();
}

bool read_bytes(Source& source, const std::string& path, Console& console,
                const std::function<void(std::string_view)>& use) {
    std::size_t total = 0;
    for (std::string_view bytes = source.read(); !bytes.empty(); bytes = source.read()) {
        total += bytes.size();
        if (total > judge::max_input_bytes) {
            console.fail(place_of(path) + describe(too_long));
            return false;
        }
        use(bytes);
    }
    return is_readable(source, path, console);
}

bool is_readable(const Source& source, const std::string& path, Console& console) {
    if (!source.error().empty()) console.fail("cannot read '" + path + "': " + source.error());
    return source.error().empty();
}

void report_bug(const std::string& path, const judge::Case& found, Error error, Console& console) {
    console.warn(place_of(path) + "line " + std::to_string(found.line) + ": " + describe(error));
    console.raise(Status::bug);
}

} // namespace tempter::cli
