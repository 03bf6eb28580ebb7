// A set of path lengths. All paths between two cells have the same parity, so a bit stands for every second number.
#pragma once

#include "tempter/answer.hpp"

#include <cstdint>
#include <vector>

namespace tempter {

class LengthSet {
public:
    LengthSet() = default;
    explicit LengthSet(Run run) { insert(run); }

    [[nodiscard]] bool empty() const { return words_.empty(); }
    [[nodiscard]] bool contains(int length) const;

    /// Requires `!empty()`.
    [[nodiscard]] int min() const;
    [[nodiscard]] int max() const;

    [[nodiscard]] std::vector<Run> runs() const;

    /// The lengths from `range.first` to `range.last`.
    [[nodiscard]] LengthSet within(Run range) const;

    /// Lengths that are put in must be at least 0, and have the parity of those already there.
    void insert(Run run);
    void insert(int length) { insert({length, length}); }

    /// Inserts every a + b. Neither may be this set. Returns the work done.
    std::uint64_t insert_sums(const LengthSet& a, const LengthSet& b);

    /// Erases `run.first` to `run.last`, of whatever parity they are. Returns whether there was any.
    bool erase(Run run);

    /// Every a + b.
    friend LengthSet operator+(const LengthSet& a, const LengthSet& b);

    /// The lengths of `a` that are not in `b`.
    friend LengthSet operator-(LengthSet a, const LengthSet& b);

private:
    [[nodiscard]] int count_runs() const;
    void insert_shifted(const LengthSet& other, int bits);
    void drop_empty_words();

    int parity_ = 0;
    std::vector<std::uint64_t> words_; ///< Bit i stands for 2 i + `parity_`. The last word is never 0.
};

} // namespace tempter
