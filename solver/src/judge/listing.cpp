#include "judge/listing.hpp"

#include "judge/scan.hpp"

namespace tempter::judge {
namespace {

struct Numbered {
    int number = 0; ///< Zero if the line has none.
    std::string_view rest;
    bool may_be_header = false; ///< "3 3 3" is a header, unless the lines on both sides make it line 3 with "3 3".
};

Numbered split_number(std::string_view text) {
    text = trimmed(text, " ");
    const Numbers run = find_numbers(text, 1);
    if (run.count == 0 || run.begin != 0) return {};
    const Numbers first = find_numbers(text, 1, 1);
    std::string_view rest = text.substr(first.end);
    if (rest.starts_with(". ") || rest.starts_with(": ")) rest.remove_prefix(1);
    constexpr int longest_listing = 1'000'000; // A larger number is an ID or a date.
    if (first.values[0] < 1 || first.values[0] > longest_listing || (!rest.empty() && rest.front() != ' ')) return {};
    return {first.values[0], rest, run.count == 3};
}

} // namespace

void Listing::add(std::string text, int line) {
    const auto [number, rest, may_be_header] = split_number(text);
    const bool two_headers = may_be_header && !held_.empty() && split_number(held_.back().text).may_be_header;
    const bool counts_up = number != 0 && number == next_number_ && (held_.empty() || !rest.empty()) && !two_headers;
    if (!counts_up) {
        flush();
        if (number == 0 || rest.empty() || may_be_header) return use_(text, line);
    }
    next_number_ = number + 1;
    if (!counts_up || may_be_header) return held_.push_back({std::move(text), line});
    for (const Line& held : held_) use_(split_number(held.text).rest, held.place);
    held_.clear();
    use_(rest, line);
}

void Listing::flush() {
    for (const Line& held : held_) use_(held.text, held.place);
    held_.clear();
    next_number_ = 0;
}

} // namespace tempter::judge
