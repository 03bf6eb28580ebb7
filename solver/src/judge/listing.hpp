// Takes the line numbers off a listing, which is how some blogs show source code and the sample in its comments.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tempter::judge {

/// A listing begins with two lines of text whose first numbers count up, and lasts for as long as they do.
class Listing {
public:
    /// Receives each line in turn, with its place in the input.
    using Use = std::function<void(std::string_view text, int line)>;

    explicit Listing(Use use) : use_(std::move(use)) {}

    /// Takes a tidied line. One that may begin a listing is passed on only with the next, or by `flush`.
    void add(std::string text, int line);
    void flush();

    /// Whether the next line may be a part of a listing.
    [[nodiscard]] bool expects_more() const { return next_number_ != 0; }

private:
    Use use_;
    int next_number_ = 0;
    std::string held_;
    int held_line_ = 0;
};

} // namespace tempter::judge
