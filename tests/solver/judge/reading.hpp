// Every call that a `Parser` makes to its listener, for an input that may be fed in pieces.
#pragma once

#include "tempter/parser.hpp"

#include <string_view>
#include <vector>

namespace tempter::judge {

struct Reading final : Listener {
    /// Feeds `text` in pieces of this many bytes.
    explicit Reading(std::string_view text, std::size_t piece = std::string_view::npos) {
        Parser parser(*this);
        for (; text.size() > piece; text.remove_prefix(piece)) parser.feed(text.substr(0, piece));
        parser.feed(text);
        parser.finish();
    }

    void on_case(const Case& found) override { cases.push_back(found); }
    void on_problem(const Problem& problem) override { problems.push_back(problem); }

    bool operator==(const Reading& other) const { return cases == other.cases && problems == other.problems; }

    std::vector<Case> cases;
    std::vector<Problem> problems;
};

} // namespace tempter::judge
