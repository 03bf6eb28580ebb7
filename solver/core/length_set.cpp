#include "core/length_set.hpp"

#include <algorithm>
#include <bit>

namespace tempter {
namespace {

constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// The part of the bits `first` to `last` that falls in this word.
std::uint64_t bits_in_word(int word, int first, int last) {
    return (all_bits << std::max(first - 64 * word, 0)) & (all_bits >> std::max(64 * word + 63 - last, 0));
}

} // namespace

bool LengthSet::contains(int length) const {
    if (length < 0 || length % 2 != parity_ || length / 128 >= std::ssize(words_)) return false;
    return ((words_[length / 128] >> (length / 2 % 64)) & 1) != 0;
}

int LengthSet::max() const {
    return 2 * (64 * static_cast<int>(words_.size()) - 1 - std::countl_zero(words_.back())) + parity_;
}

std::vector<Run> LengthSet::runs() const {
    std::vector<Run> runs;
    for (int word = 0; word < std::ssize(words_); ++word) {
        for (std::uint64_t bits = words_[word]; bits != 0;) {
            const int low = std::countr_zero(bits);
            const int high = low + std::countr_one(bits >> low) - 1;
            bits &= ~bits_in_word(0, low, high);
            const Run run{2 * (64 * word + low) + parity_, 2 * (64 * word + high) + parity_};
            if (!runs.empty() && runs.back().last + 2 == run.first) {
                runs.back().last = run.last;
            } else {
                runs.push_back(run);
            }
        }
    }
    return runs;
}

void LengthSet::insert(Run run) {
    if (run.first > run.last) return;
    parity_ = run.first % 2;
    const int first = run.first / 2;
    const int last = (run.last - parity_) / 2;
    if (last / 64 >= std::ssize(words_)) words_.resize(last / 64 + 1);
    for (int word = first / 64; word <= last / 64; ++word) words_[word] |= bits_in_word(word, first, last);
}

void LengthSet::erase(Run run) {
    if (empty() || run.last < parity_) return;
    const int first = (std::max(run.first, 0) - parity_ + 1) / 2;
    const int last = (std::min(run.last, max()) - parity_) / 2;
    if (first > last) return;
    for (int word = first / 64; word <= last / 64; ++word) words_[word] &= ~bits_in_word(word, first, last);
    drop_empty_words();
}

LengthSet operator+(const LengthSet& a, const LengthSet& b) {
    if (a.empty() || b.empty()) return {};
    const std::vector<Run> runs_a = a.runs();
    const std::vector<Run> runs_b = b.runs();
    const bool by_a = runs_a.size() < runs_b.size();
    const LengthSet& other = by_a ? b : a;
    LengthSet sum;
    sum.parity_ = a.parity_ ^ b.parity_;
    for (const Run& run : by_a ? runs_a : runs_b) {
        // Smear the other set over the width of the run, doubling the width each time.
        LengthSet smear = other;
        const int width = (run.last - run.first) / 2 + 1;
        for (int done = 1; done < width; done *= 2) smear.insert_shifted(smear, std::min(done, width - done));
        sum.insert_shifted(smear, (run.first + other.parity_) / 2);
    }
    return sum;
}

LengthSet operator-(LengthSet a, const LengthSet& b) {
    if (a.parity_ != b.parity_) return a;
    for (std::size_t word = 0; word < std::min(a.words_.size(), b.words_.size()); ++word) {
        a.words_[word] &= ~b.words_[word];
    }
    a.drop_empty_words();
    return a;
}

void LengthSet::insert_shifted(const LengthSet& other, int bits) {
    const int count = static_cast<int>(other.words_.size());
    words_.resize(std::max<std::size_t>(words_.size(), count + bits / 64 + 1));
    // From the top down, so that `other` may be this set.
    for (int word = count - 1; word >= 0; --word) {
        const std::uint64_t moved = other.words_[word];
        if (bits % 64 != 0) words_[word + bits / 64 + 1] |= moved >> (64 - bits % 64);
        words_[word + bits / 64] |= moved << (bits % 64);
    }
    drop_empty_words();
}

void LengthSet::drop_empty_words() {
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

} // namespace tempter
