#include "judge/listing.hpp"

#include "judge/scan.hpp"

namespace tempter::judge {
namespace {

struct Numbered {
    int number = 0; ///< Zero if the line has none.
    std::string_view rest;
};

Numbered split_number(std::string_view text) {
    text = trimmed(text, " ");
    const Numbers run = find_numbers(text, 1);
    // Three numbers are a header, whatever the lines around them.
    if (run.count == 0 || run.count == 3 || run.begin != 0) return {};
    const Numbers first = find_numbers(text, 1, 1);
    std::string_view rest = text.substr(first.end);
    if (rest.starts_with(". ") || rest.starts_with(": ")) rest.remove_prefix(1);
    constexpr int longest_listing = 1'000'000; // A larger number is an ID or a date.
    if (first.values[0] < 1 || first.values[0] > longest_listing || (!rest.empty() && rest.front() != ' ')) return {};
    return {first.values[0], rest};
}

} // namespace

void Listing::add(std::string text, int line) {
    const auto [number, rest] = split_number(text);
    if (number != 0 && number == next_number_ && (held_.empty() || !rest.empty())) {
        if (!held_.empty()) use_(split_number(held_).rest, held_line_);
        held_.clear();
        ++next_number_;
        use_(rest, line);
        return;
    }
    flush();
    if (number == 0 || rest.empty()) {
        use_(text, line);
        return;
    }
    next_number_ = number + 1;
    held_ = std::move(text);
    held_line_ = line;
}

void Listing::flush() {
    if (!held_.empty()) use_(held_, held_line_);
    held_.clear();
    next_number_ = 0;
}

} // namespace tempter::judge
