#include "testing/compare.hpp"

#include "judge/encoding.hpp"
#include "judge/lines.hpp"
#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>

namespace tempter::testing {
namespace {

struct Said {
    std::vector<Verdict> verdicts;
    std::size_t letters = 0; ///< In those answers.
    bool lower_case = false;
};

/// Adds the answers in a word such as "Yes" or "NOYES". Any other word, such as "nothing", has none.
void read_word(std::string_view word, Said& said) {
    std::string upper(word);
    for (char& letter : upper) letter &= ~0x20;
    std::vector<Verdict> verdicts;
    for (std::string_view rest = upper; !rest.empty(); rest.remove_prefix(name_of(verdicts.back()).size())) {
        if (!rest.starts_with("YES") && !rest.starts_with("NO")) return;
        verdicts.push_back(rest.front() == 'Y' ? Verdict::yes : Verdict::no);
    }
    said.verdicts.insert(said.verdicts.end(), verdicts.begin(), verdicts.end());
    said.letters += word.size();
    said.lower_case |= word != upper;
}

Said read_answers(std::string_view text) {
    const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
    Said said;
    for (std::string_view::iterator at = text.begin(); at != text.end();) {
        const std::string_view::iterator word = std::find_if(at, text.end(), is_letter);
        at = std::find_if_not(word, text.end(), is_letter);
        read_word({word, at}, said);
    }
    return said;
}

std::string sample_of(std::string_view line) {
    const std::string text = judge::is_utf8(line) ? std::string(line) : judge::from_legacy_encoding(line);
    std::string sample;
    constexpr std::size_t longest = 40;
    for (std::string_view rest = text; !rest.empty() && sample.size() < longest;) {
        judge::append_character(sample, judge::take_character(rest));
    }
    return sample;
}

class Checker {
public:
    explicit Checker(std::span<const Verdict> expected) : expected_(expected) {}

    void read(std::string_view line) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (++line_ == 1 && line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
        if (line.find_first_not_of(" \t") == std::string_view::npos) return;
        while (++last_text_line_ < line_) note(FormatError::blank_line, last_text_line_, "");

        const Said said = read_answers(judge::tidy(line));
        if (said.verdicts.empty()) note(FormatError::not_an_answer, line_, line);
        if (said.verdicts.size() > 1) note(FormatError::shared_line, line_, line);
        if (said.lower_case) note(FormatError::letter_case, line_, line);
        if (said.verdicts.size() == 1 && said.letters != line.size()) note(FormatError::stray_text, line_, line);
        for (const Verdict verdict : said.verdicts) check(verdict);
    }

    Comparison finish() {
        result_.unchecked = static_cast<int>(std::ranges::count(expected_, Verdict::unknown));
        result_.symptom = symptom();
        return std::move(result_);
    }

private:
    void check(Verdict verdict) {
        const int index = result_.answers++;
        if (index >= std::ssize(expected_) || expected_[index] == Verdict::unknown) return;
        if (verdict != expected_[index]) result_.differences.push_back({index, line_, expected_[index]});
    }

    void note(FormatError blemish, int line, std::string_view text) {
        const auto known = std::ranges::find(result_.findings, blemish, &Finding::blemish);
        if (known == result_.findings.end()) {
            result_.findings.push_back({blemish, 1, line, sample_of(text)});
        } else {
            ++known->lines;
        }
    }

    [[nodiscard]] Symptom symptom() const {
        if (result_.answers > std::ssize(expected_)) return Symptom::extra_answers;
        if (result_.answers < std::ssize(expected_)) return Symptom::missing_answers;
        if (result_.differences.empty()) return Symptom::none;
        const auto false_noes = std::ranges::count(result_.differences, Verdict::yes, &Difference::expected);
        if (false_noes == 0) return Symptom::false_yes;
        return false_noes == std::ssize(result_.differences) ? Symptom::false_no : Symptom::both_ways;
    }

    std::span<const Verdict> expected_;
    Comparison result_;
    int line_ = 0;
    int last_text_line_ = 0;
};

} // namespace

Comparison compare(std::span<const Verdict> expected, std::string_view output) {
    Checker checker(expected);
    judge::LineSplitter().split(output, true, [&](std::string_view line) { checker.read(line); });
    return checker.finish();
}

} // namespace tempter::testing
