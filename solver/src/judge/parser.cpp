// `LineSplitter` makes lines of bytes, `LineReader` tells what each line is, and `CaseBuilder` makes the cases.
#include "tempter/parser.hpp"

#include "judge/case_builder.hpp"
#include "judge/line_reader.hpp"
#include "judge/line_splitter.hpp"

#include <utility>

namespace tempter::judge {

class Parser::State {
public:
    explicit State(Listener& listener) : listener_(listener), builder_(listener), reader_(builder_) {}

    bool feed(std::string_view bytes) {
        if (refused_) return false;
        refused_ = bytes.size() > bytes_left_;
        bytes = bytes.substr(0, bytes_left_);
        bytes_left_ -= bytes.size();
        read(bytes, false);
        if (refused_) listener_.on_problem({Fault::input_too_long, reader_.lines() + 1, 0, max_input_bytes >> 20});
        return !refused_;
    }

    void finish() {
        if (refused_) return;
        read({}, true);
        reader_.finish();
        builder_.finish();
    }

    [[nodiscard]] bool closed() const { return builder_.closed(); }

private:
    void read(std::string_view bytes, bool last) {
        splitter_.split(bytes, last, [&](std::string_view text, bool ends_line) { reader_.read(text, ends_line); });
    }

    Listener& listener_;
    LineSplitter splitter_;
    CaseBuilder builder_;
    LineReader reader_;
    std::size_t bytes_left_ = max_input_bytes;
    bool refused_ = false;
};

Parser::Parser(Listener& listener) : state_(std::make_unique<State>(listener)) {}

Parser::~Parser() = default;

bool Parser::feed(std::string_view bytes) {
    return state_->feed(bytes);
}

void Parser::finish() {
    state_->finish();
}

bool Parser::closed() const {
    return state_->closed();
}

Input read_cases(std::string_view bytes) {
    struct Collector final : Listener {
        void on_case(const Case& found) override {
            input.cases.push_back(found);
            if (!found.readable()) on_problem(found.error);
        }
        void on_problem(const Problem& problem) override { input.problems.push_back(problem); }

        Input input;
    } collector;
    Parser parser(collector);
    parser.feed(bytes);
    parser.finish();
    return std::move(collector.input);
}

} // namespace tempter::judge
