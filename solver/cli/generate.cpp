#include "cli/generate.hpp"

#include "cli/json.hpp"
#include "cli/sentences.hpp"
#include "testing/generator.hpp"

namespace tempter::cli {

void generate_tests(const Options& options, Console& console) {
    const std::vector<testing::Test> tests = testing::generate(options.generator);
    if (tests.front().verdict == Verdict::unknown) {
        console.warn(describe(Error::failed_check) + ":\n" + testing::input_of(tests, {}));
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
