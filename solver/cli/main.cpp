// The command line, built natively and for Node. docs/command-line.md is its manual.
#include "cli/answer_cases.hpp"
#include "cli/compare.hpp"
#include "cli/console.hpp"
#include "cli/generate.hpp"
#include "cli/help.hpp"
#include "cli/options.hpp"

#include <new>

int main(int argc, char** argv) {
    using namespace tempter::cli;
    static Console console;
    std::set_new_handler([] { console.exit_for_lack_of_memory(); });
    const Options options = parse_options({argv, argv + argc});
    if (!options.error.empty()) {
        console.fail(options.error + " (for help: tempter --help)");
    } else if (options.command == Command::help) {
        console.print(help_text);
    } else if (options.command == Command::version) {
        console.print("tempter " TEMPTER_VERSION "\n");
    } else if (options.command == Command::generate) {
        generate_tests(options, console);
    } else if (options.command == Command::compare) {
        compare_output(options, console);
    } else {
        answer_cases(options, console);
    }
    console.flush();
    return static_cast<int>(console.status());
}
