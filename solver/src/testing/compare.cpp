#include "testing/compare.hpp"

#include "judge/encoding.hpp"
#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <utility>

namespace tempter::testing {
namespace {

/// The answers on one line.
struct Answers {
    std::vector<Verdict> verdicts;
    std::size_t letters = 0; ///< In those answers.
    bool lower_case = false;
};

/// Adds the answers in a word such as "Yes" or "NOYES". Any other word, such as "nothing", has none.
void read_word(std::string_view word, Answers& answers) {
    std::string upper(word);
    for (char& letter : upper) letter &= ~0x20;
    std::vector<Verdict> verdicts;
    for (std::string_view rest = upper; !rest.empty(); rest.remove_prefix(name_of(verdicts.back()).size())) {
        if (!rest.starts_with("YES") && !rest.starts_with("NO")) return;
        verdicts.push_back(rest.front() == 'Y' ? Verdict::yes : Verdict::no);
    }
    answers.verdicts.insert(answers.verdicts.end(), verdicts.begin(), verdicts.end());
    answers.letters += word.size();
    answers.lower_case |= word != upper;
}

Answers answers_in(std::string_view text) {
    Answers answers;
    for (std::string_view::iterator at = text.begin(); at != text.end();) {
        const std::string_view::iterator word = std::find_if(at, text.end(), judge::is_letter);
        at = std::find_if_not(word, text.end(), judge::is_letter);
        read_word({word, at}, answers);
    }
    return answers;
}

std::string sample_of(std::string_view line) {
    const std::string text = judge::is_utf8(line) ? std::string(line) : judge::from_legacy_encoding(line);
    std::string sample;
    constexpr std::size_t longest = 40; // Enough to know the line again, and short enough to quote in a sentence.
    for (std::string_view rest = text; !rest.empty() && sample.size() < longest;) {
        judge::append_character(sample, judge::take_character(rest));
    }
    return sample;
}

} // namespace

Conclusion Comparison::conclusion() const {
    if (answers != cases) return Conclusion::miscounted;
    if (!differences.empty()) return Conclusion::wrong_answers;
    if (!format_findings.empty()) return Conclusion::format_only;
    if (unchecked == cases) return Conclusion::nothing_checked;
    return unchecked > 0 ? Conclusion::partly_checked : Conclusion::right;
}

std::optional<int> Comparison::first_wrong_case() const {
    if (conclusion() != Conclusion::wrong_answers) return std::nullopt;
    return differences.front().index;
}

void OutputChecker::feed(std::string_view bytes) {
    splitter_.split(bytes, false, [&](std::string_view text, bool ends_line) { read(text, ends_line); });
}

Comparison OutputChecker::finish() {
    splitter_.split({}, true, [&](std::string_view text, bool ends_line) { read(text, ends_line); });
    note_lone_header();
    result_.cases = static_cast<int>(expected_.size());
    result_.unchecked = static_cast<int>(std::ranges::count(expected_, Verdict::unknown));
    result_.symptom = symptom();
    result_.exit_status = console_.exit_status();
    return std::move(result_);
}

void OutputChecker::read(std::string_view text, bool ends_line) {
    const bool begins_line = !std::exchange(in_long_line_, !ends_line);
    const bool whole_line = begins_line && ends_line;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (begins_line && ++line_ == 1 && text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
        result_.byte_order_mark = true;
    }
    if (text.find_first_not_of(" \t") == std::string_view::npos) return;
    if (source_ == OutputSource::pasted && whole_line && skip_console_text(text)) return;

    // A blank line next to the console's own text belongs to the console.
    if (!std::exchange(after_console_line_, false)) {
        for (int blank = last_text_line_ + 1; blank < line_; ++blank) note(FormatError::blank_line, blank, "");
    }
    last_text_line_ = line_;
    read_answers(text, whole_line);
}

/// Takes the console's own text off a line, and returns whether that was all of it.
bool OutputChecker::skip_console_text(std::string_view& line) {
    const auto [kind, printed] = console_.read(line);
    if (kind == ConsoleLine::row && lone_header_) {
        lone_header_.reset();
        ++result_.console_lines;
    }
    note_lone_header();
    if (kind == ConsoleLine::none) return false;
    if (kind == ConsoleLine::header) {
        lone_header_ = {.line = line_, .sample = sample_of(line)};
    } else {
        ++result_.console_lines;
    }
    after_console_line_ = true;
    line = printed;
    return printed.empty();
}

void OutputChecker::note_lone_header() {
    if (lone_header_) note(FormatError::not_an_answer, lone_header_->line, lone_header_->sample);
    lone_header_.reset();
}

void OutputChecker::read_answers(std::string_view text, bool whole_line) {
    const Answers answers = answers_in(judge::tidy(text));
    if (answers.verdicts.empty()) return note(FormatError::not_an_answer, line_, text);
    const bool shared = std::exchange(last_answer_line_, line_) == line_ || answers.verdicts.size() > 1;
    if (shared) note(FormatError::shared_line, line_, text);
    if (answers.lower_case) note(FormatError::letter_case, line_, text);
    if (!shared && (answers.letters != text.size() || !whole_line)) note(FormatError::stray_text, line_, text);
    for (const Verdict verdict : answers.verdicts) check(verdict);
}

void OutputChecker::check(Verdict verdict) {
    const int index = result_.answers++;
    if (index >= std::ssize(expected_) || expected_[index] == Verdict::unknown) return;
    if (verdict != expected_[index]) result_.differences.push_back({index, line_, expected_[index]});
}

void OutputChecker::note(FormatError error, int line, std::string_view text) {
    const auto known = std::ranges::find(result_.format_findings, error, &FormatFinding::error);
    if (known == result_.format_findings.end()) {
        result_.format_findings.push_back({error, 1, line, sample_of(text), line});
    } else if (std::exchange(known->last_line, line) != line) {
        ++known->lines;
    }
}

Symptom OutputChecker::symptom() const {
    if (result_.answers > result_.cases) return Symptom::extra_answers;
    if (result_.answers < result_.cases) return Symptom::missing_answers;
    if (result_.differences.empty()) return Symptom::none;
    const auto false_noes = std::ranges::count(result_.differences, Verdict::yes, &Difference::expected);
    if (false_noes == 0) return Symptom::false_yes;
    return false_noes == std::ssize(result_.differences) ? Symptom::false_no : Symptom::both_ways;
}

Comparison compare(std::span<const Verdict> expected, std::string_view output, OutputSource source) {
    OutputChecker checker(expected, source);
    checker.feed(output);
    return checker.finish();
}

} // namespace tempter::testing
