// Bytes become lines here. `LineReader` tells what each line is, and `CaseBuilder` makes the cases.
#include "judge/parser.hpp"

#include "judge/case_builder.hpp"
#include "judge/encoding.hpp"
#include "judge/line_reader.hpp"

#include <string>

namespace tempter::judge {

class Parser::State {
public:
    explicit State(Listener& listener) : listener_(listener), builder_(listener), reader_(builder_) {}

    bool feed(std::string_view bytes) {
        if (refused_) return false;
        refused_ = bytes.size() > room_;
        bytes = bytes.substr(0, room_);
        room_ -= bytes.size();
        split_lines(filter_.convert(bytes, false));
        if (refused_) listener_.on_problem({Fault::input_too_long, reader_.lines() + 1, 0, max_input_bytes >> 20});
        return !refused_;
    }

    void finish() {
        if (refused_) return;
        split_lines(filter_.convert({}, true));
        if (!unfinished_.empty()) reader_.read(unfinished_);
        builder_.finish();
    }

    [[nodiscard]] bool closed() const { return builder_.closed(); }

private:
    /// A line ends with LF, CR LF or CR.
    void split_lines(std::string_view text) {
        std::size_t begin = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const char byte = text[at];
            if (byte != '\n' && byte != '\r') continue;
            const std::string_view line(&text[begin], at - begin);
            if (!unfinished_.empty()) {
                reader_.read(unfinished_.append(line));
                unfinished_.clear();
            } else if (!line.empty() || byte == '\r' || last_end_ != '\r') {
                reader_.read(line);
            }
            last_end_ = byte;
            begin = at + 1;
        }
        unfinished_ += text.substr(begin);
    }

    Listener& listener_;
    Utf16Filter filter_;
    CaseBuilder builder_;
    LineReader reader_;
    std::string unfinished_;
    char last_end_ = '\n';
    std::size_t room_ = max_input_bytes;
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

} // namespace tempter::judge
