// Takes the line numbers off a listing, which is how some blogs show source code and the sample in its comments.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tempter::judge {

/// A listing begins with two lines of text whose first numbers count up, and lasts for as long as they do.
class Listing {
public:
    /// Receives each line in turn, with its place in the input.
    using Use = std::function<void(std::string_view text, int line)>;

    explicit Listing(Use use) : use_(std::move(use)) {}

    /// Takes a tidied line. One that may or may not be numbered is held until the next line tells, or until `flush`.
    void add(std::string text, int line);
    void flush();

    /// Whether the next line may be a part of a listing.
    [[nodiscard]] bool expects_more() const { return next_number_ != 0; }

private:
    struct Line {
        std::string text;
        int place = 0;
    };

    Use use_;
    int next_number_ = 0;
    std::vector<Line> held_; ///< At most two: one that may begin a listing, and one that may be a header.
};

} // namespace tempter::judge
