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

/// Calls `visit(first, last)` for each run of set bits, in order.
void for_each_run(const std::vector<std::uint64_t>& words, const auto& visit) {
    int first = -1;
    std::uint64_t carry = 0;
    for (int word = 0; word < std::ssize(words); ++word) {
        for (std::uint64_t changes = words[word] ^ (words[word] << 1 | carry); changes != 0; changes &= changes - 1) {
            const int bit = 64 * word + std::countr_zero(changes);
            if (first >= 0) visit(first, bit - 1);
            first = first < 0 ? bit : -1;
        }
        carry = words[word] >> 63;
    }
    if (first >= 0) visit(first, 64 * static_cast<int>(words.size()) - 1);
}

} // namespace

bool LengthSet::contains(int length) const {
    if (length < 0 || length % 2 != parity_ || length / 128 >= std::ssize(words_)) return false;
    return ((words_[length / 128] >> (length / 2 % 64)) & 1) != 0;
}

int LengthSet::min() const {
    int word = 0;
    while (words_[word] == 0) ++word;
    return 2 * (64 * word + std::countr_zero(words_[word])) + parity_;
}

int LengthSet::max() const {
    return 2 * (64 * static_cast<int>(words_.size()) - 1 - std::countl_zero(words_.back())) + parity_;
}

std::vector<Run> LengthSet::runs() const {
    std::vector<Run> runs;
    for_each_run(words_, [&](int first, int last) { runs.push_back({2 * first + parity_, 2 * last + parity_}); });
    return runs;
}

LengthSet LengthSet::within(Run range) const {
    LengthSet part = *this;
    part.erase({0, range.first - 1});
    if (!part.empty() && range.last < max()) part.erase({range.last + 1, max()});
    return part;
}

int LengthSet::count_runs() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word & ~(word << 1));
    return count;
}

void LengthSet::insert(Run run) {
    if (run.first > run.last) return;
    parity_ = run.first % 2;
    const int first = run.first / 2;
    const int last = (run.last - parity_) / 2;
    if (last / 64 >= std::ssize(words_)) words_.resize(last / 64 + 1);
    for (int word = first / 64; word <= last / 64; ++word) words_[word] |= bits_in_word(word, first, last);
}

bool LengthSet::erase(Run run) {
    if (empty() || run.last < parity_) return false;
    const int first = (std::max(run.first, 0) - parity_ + 1) / 2;
    const int last = (std::min(run.last, max()) - parity_) / 2;
    if (first > last) return false;
    std::uint64_t erased = 0;
    for (int word = first / 64; word <= last / 64; ++word) {
        erased |= words_[word] & bits_in_word(word, first, last);
        words_[word] &= ~bits_in_word(word, first, last);
    }
    drop_empty_words();
    return erased != 0;
}

std::uint64_t LengthSet::insert_sums(const LengthSet& a, const LengthSet& b) {
    if (a.empty() || b.empty()) return 1;
    const bool by_a = a.count_runs() < b.count_runs();
    const LengthSet& shifts = by_a ? a : b;
    const LengthSet& other = by_a ? b : a;
    parity_ = a.parity_ ^ b.parity_;
    std::uint64_t passes = 1;
    for_each_run(shifts.words_, [&](int first, int last) {
        // OR together `width` shifted copies of the other set, by doubling: O(log width) passes.
        static thread_local LengthSet widened;
        const int width = last - first + 1;
        if (width > 1) widened = other;
        for (int done = 1; done < width; done *= 2, ++passes)
            widened.insert_shifted(widened, std::min(done, width - done));
        insert_shifted(width > 1 ? widened : other, first + (a.parity_ & b.parity_));
        ++passes;
    });
    return passes * (2 + other.words_.size() / 4);
}

LengthSet operator+(const LengthSet& a, const LengthSet& b) {
    LengthSet sum;
    sum.insert_sums(a, b);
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
    const std::size_t needed = (other.max() / 2 + bits) / 64 + 1;
    if (needed > words_.size()) {
        words_.reserve(needed); // Reserve no spare room, since the sweep holds millions of sets.
        words_.resize(needed);
    }
    // From the top down, so that `other` may be this set.
    for (int word = count - 1; word >= 0; --word) {
        const std::uint64_t moved = other.words_[word];
        const std::uint64_t spill = moved >> 1 >> (63 - bits % 64);
        if (spill != 0) words_[word + bits / 64 + 1] |= spill;
        words_[word + bits / 64] |= moved << (bits % 64);
    }
}

void LengthSet::drop_empty_words() {
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

} // namespace tempter
