#include "cli/options.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <getopt.h>
#include <utility>

namespace tempter::cli {
namespace {

constexpr std::pair<std::string_view, Command> commands[] = {
    {"solve", Command::solve}, {"times", Command::times}, {"count", Command::count}, {"help", Command::help}};

enum Flag : std::uint8_t { json = 2, time_limit, work_limit, memory_limit, help = 'h', version = 'V' };

constexpr option flags[] = {{"json", no_argument, nullptr, json},
                            {"time-limit", required_argument, nullptr, time_limit},
                            {"work-limit", required_argument, nullptr, work_limit},
                            {"memory-limit", required_argument, nullptr, memory_limit},
                            {"help", no_argument, nullptr, help},
                            {"version", no_argument, nullptr, version},
                            {}};

std::string name_of(int flag) {
    return std::string("--") + std::ranges::find(flags, flag, &option::val)->name;
}

/// The flag's value. If that is not a whole number from `least` to `most`, says so in `options`.
std::uint64_t whole_number(int flag, std::uint64_t least, std::uint64_t most, Options& options) {
    const std::string_view text = optarg;
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc{} && *end == '\0' && value >= least && value <= most) return value;
    options.error = name_of(flag) + " takes a whole number from " + std::to_string(least) + " to " +
                    std::to_string(most) + ", not '" + optarg + "'";
    return least;
}

void apply(int flag, Options& options) {
    switch (flag) {
    case json:
        options.json = true;
        break;
    case time_limit: {
        char* end = nullptr;
        options.limits.seconds = std::strtod(optarg, &end);
        if (*end != '\0' || std::isnan(options.limits.seconds) || options.limits.seconds <= 0) {
            options.error = "--time-limit takes a number of seconds above 0, not '" + std::string(optarg) + "'";
        }
        break;
    }
    case work_limit:
        options.limits.work = whole_number(flag, 1, Limits{}.work, options);
        break;
    case memory_limit: {
        // WebAssembly addresses 4 GB in all, and needs some of them for other things.
        constexpr std::uint64_t addressable = SIZE_MAX / 4 * 3;
        options.memory = std::min(whole_number(flag, 1, 1 << 20, options) << 20, addressable);
        break;
    }
    default:
        options.command = flag == help ? Command::help : Command::version;
    }
}

void take_command(Options& options) {
    for (const auto& [name, command] : commands) {
        if (options.files.empty() || options.files.front() != name) continue;
        options.command = command;
        options.files.erase(options.files.begin());
        return;
    }
}

} // namespace

Options parse_options(std::span<char*> args) {
    Options options;
    const int count = static_cast<int>(args.size());
    constexpr int operand = 1;
    while (options.error.empty()) {
        const std::string word = optind < count ? args[optind] : "";
        // "-" keeps the operands in their places, and ":" leaves the messages to us.
        const int flag = getopt_long(count, args.data(), "-:hV", flags, nullptr);
        if (flag == -1) break;
        if (flag == operand) {
            options.files.emplace_back(optarg);
        } else if (flag == '?' || flag == ':') {
            options.error = flag == ':' ? word + " needs a value" : "unknown option '" + word + "'";
        } else {
            apply(flag, options);
        }
    }
    if (!options.error.empty() || options.command != Command::judge) return options;

    take_command(options);
    options.files.insert(options.files.end(), args.begin() + std::min(optind, count), args.end());
    if (options.json && options.command == Command::judge)
        options.error = "--json needs a command, as in 'solve --json'";
    if (options.files.empty()) options.files.emplace_back("-");
    return options;
}

std::string_view help_text() {
    return R"(Tempter of the Bone (HDU 1010): can the dog reach the door in exactly T moves?

Usage:
  tempter [FILE...]          YES, NO, UNKNOWN or ERROR for each case, as the judge prints it
  tempter solve [FILE...]    the path, or the reason why there is none
  tempter times [FILE...]    every T that has a path
  tempter count [FILE...]    the number of paths of each length
  tempter serve              the web page (npm package only; see tempter serve --help)

With no FILE, or with -, it reads standard input. A case is "N M T", then N rows of M cells:
S start, D door, X wall, . floor. "0 0 0" ends the input.

Options:
  --json                     one JSON object a case
  --time-limit SECONDS       for each case (default 10)
  --work-limit STEPS         for each case; unlike time, the same on every machine
  --memory-limit MEGABYTES   for the solver's tables (default 256)
  -h, --help
  -V, --version

Exit status: 0; 2 for bad input or usage; otherwise 3 if anything is undecided.
)";
}

} // namespace tempter::cli
