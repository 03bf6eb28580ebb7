#include "cli/generate.hpp"

#include "cli/json.hpp"
#include "testing/generator.hpp"

namespace tempter::cli {

void generate_tests(const Options& options, Console& console) {
    const std::vector<practice::Test> tests = practice::generate(options.recipe);
    if (!options.answers_file.empty()) {
        const std::string error = write_file(options.answers_file, practice::answers_of(tests));
        if (!error.empty()) return console.fail("cannot write '" + options.answers_file + "': " + error);
    }
    if (!options.json) return console.print(practice::input_of(tests, options.layout));
    for (const practice::Test& test : tests) console.print(as_json(test));
}

} // namespace tempter::cli
