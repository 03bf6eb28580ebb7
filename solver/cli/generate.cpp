#include "cli/generate.hpp"

#include "cli/json.hpp"
#include "cli/sentences.hpp"
#include "testing/generator.hpp"

#include <algorithm>

namespace tempter::cli {

void generate_tests(const Options& options, Console& console) {
    const std::vector<testing::Test> tests = testing::generate(options.generator);
    if (tests.front().verdict == Verdict::unknown) {
        // A message is one line, and the parser reads a case on one line too.
        std::string input = testing::input_of(tests, {});
        std::ranges::replace(input, '\n', ' ');
        console.warn(describe(Error::failed_check) + ": " + input);
        return console.raise(Status::bug);
    }
    if (!options.answers_file.empty()) {
        const std::string error = write_file(options.answers_file, testing::answers_of(tests));
        if (!error.empty()) return console.fail("cannot write '" + options.answers_file + "': " + error);
    }
    if (!options.json) return console.print(testing::input_of(tests, options.layout));
    for (const testing::Test& test : tests) console.print(as_json(test));
}

} // namespace tempter::cli
