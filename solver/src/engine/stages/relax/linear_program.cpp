#include "engine/stages/relax/linear_program.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tempter {
namespace {

double square(double number) {
    return number * number;
}

} // namespace

LinearProgram::LinearProgram(std::span<const int> gains)
    : columns_(gains.size()), pull_(gains.size()), ahead_(gains.size()) {
    for (std::size_t i = 0; i < gains.size(); ++i) columns_[i].gain = static_cast<float>(gains[i]);
}

void LinearProgram::add_equation(const Row& row) {
    add_inequality(row);
    ++equations_;
}

void LinearProgram::add_inequality(const Row& row) {
    for (const Term& term : row.terms) terms_.push_back({term.variable, static_cast<float>(term.factor)});
    lines_.push_back({.limit = static_cast<float>(row.limit), .end = static_cast<int>(terms_.size())});
}

void LinearProgram::drop_idle_rows(int runs) {
    std::size_t kept_lines = 0;
    int kept_terms = 0;
    for (int begin = 0, i = 0; i < std::ssize(lines_); ++i) {
        Line line = lines_[i];
        const int end = line.end;
        if (std::cmp_less(i, equations_) || line.idle_runs < runs) {
            for (int term = begin; term < end; ++term) terms_[kept_terms++] = terms_[term];
            line.end = kept_terms;
            lines_[kept_lines++] = line;
        }
        begin = end;
    }
    lines_.resize(kept_lines);
    terms_.resize(kept_terms);
}

void LinearProgram::fix(int variable, int value) {
    Column& column = columns_[variable];
    column.value = column.low = column.high = static_cast<float>(value);
}

// The method is primal-dual hybrid gradient with Pock and Chambolle's diagonal steps, in the reflected Halpern form of
// Lu and Yang: each iterate is drawn a little towards the point where the run began, which damps the oscillation.
Task LinearProgram::improve(int iterations) {
    begin_run();
    for (int done = 0; done < iterations; ++done) {
        const float anchored = 1 / static_cast<float>(done + 2);
        advance(1 - anchored, 0, anchored);
        co_yield work();
    }
    advance(0.5F, 0.5F, 0); // Halfway to the reflection is the plain step, which respects every variable's range.
    rebalance();
    co_yield 4 * work();
}

void LinearProgram::begin_run() {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        columns_[i].anchor = columns_[i].value;
        columns_[i].step = 0;
        pull_[i] = columns_[i].gain;
    }
    for (int term = 0; Line& line : lines_) {
        float weight = 0;
        for (; term < line.end; ++term) {
            const Entry& entry = terms_[term];
            pull_[entry.variable] -= entry.factor * line.price;
            if (is_fixed(entry.variable)) continue;
            weight += std::abs(entry.factor);
            columns_[entry.variable].step += std::abs(entry.factor);
        }
        line.anchor = line.price;
        line.step = balance_ / std::max(weight, 1.0F);
        line.idle_runs = line.price > 0 ? 0 : line.idle_runs + 1;
    }
    for (Column& column : columns_) column.step = 1 / (balance_ * std::max(column.step, 1.0F));
}

/// Whichever of the prices and the values had further to go in this run takes longer steps in the next.
void LinearProgram::rebalance() {
    double values = 0;
    double prices = 0;
    for (const Column& column : columns_) values += square(column.value - column.anchor) / column.step;
    for (const Line& line : lines_) prices += square(line.price - line.anchor) / line.step;
    if (values < 1e-6 || prices < 1e-6) return;
    const double correction = std::sqrt(std::sqrt(prices / values));
    balance_ = static_cast<float>(std::clamp(balance_ * correction, 0.25, 100.0));
}

/// Takes one step, and moves to a mix of the old point's reflection in the new one, the old point and the anchor.
void LinearProgram::advance(float reflected, float kept, float anchored) {
    float* const pull = pull_.data();
    float* const ahead = ahead_.data();
    for (std::size_t i = 0; Column& column : columns_) {
        const float moved = column.value + column.step * pull[i];
        // Clamping by absolute values needs no branch, and WebAssembly has no cheap minimum.
        ahead[i] =
            std::abs(moved - column.low) - std::abs(moved - column.high) + column.low + column.high - column.value;
        column.value = reflected * ahead[i] + kept * column.value + anchored * column.anchor;
        pull[i++] = column.gain;
    }
    const Entry* begin = terms_.data();
    const Line* const inequalities = lines_.data() + equations_;
    for (Line& line : lines_) {
        const Entry* const end = terms_.data() + line.end;
        float excess = -line.limit;
        for (const Entry* entry = begin; entry != end; ++entry) excess += entry->factor * ahead[entry->variable];
        const float moved = line.price + line.step * excess;
        const float twice = moved + (&line < inequalities ? moved : std::abs(moved));
        const float price = line.price = reflected * (twice - line.price) + kept * line.price + anchored * line.anchor;
        if (price != 0) {
            for (const Entry* entry = begin; entry != end; ++entry) pull[entry->variable] -= entry->factor * price;
        }
        begin = end;
    }
}

int LinearProgram::bound() const {
    constexpr std::int64_t unit = 1 << 20;
    constexpr float max_price = 65536; // So that no sum overflows.
    const auto whole = [](float number) { return static_cast<std::int64_t>(number); };
    std::vector<std::int64_t> margins(columns_.size());
    for (std::size_t i = 0; i < columns_.size(); ++i) margins[i] = whole(columns_[i].gain) * unit;
    std::int64_t bound = 0;
    for (int term = 0, i = 0; const Line& line : lines_) {
        const float least = std::cmp_less(i++, equations_) ? -max_price : 0;
        const std::int64_t price = line.price > least && line.price < max_price ? whole(line.price * unit) : 0;
        bound += price * whole(line.limit);
        for (; term < line.end; ++term) margins[terms_[term].variable] -= price * whole(terms_[term].factor);
    }
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        bound += margins[i] * whole(margins[i] > 0 ? columns_[i].high : columns_[i].low);
    }
    return static_cast<int>(std::clamp<std::int64_t>(bound / unit, 0, std::numeric_limits<int>::max()));
}

/// The Lagrangian, whose error is the product of the errors of the values and of the prices.
double LinearProgram::estimate() const {
    double estimate = 0;
    for (const Line& line : lines_) estimate += static_cast<double>(line.price) * line.limit;
    for (std::size_t i = 0; i < columns_.size(); ++i) estimate += static_cast<double>(pull_[i]) * columns_[i].value;
    return estimate;
}

std::vector<double> LinearProgram::pressures() const {
    std::vector<double> pressures(columns_.size());
    for (std::size_t i = equations_; i < lines_.size(); ++i) {
        for (int term = i == 0 ? 0 : lines_[i - 1].end; term < lines_[i].end; ++term) {
            pressures[terms_[term].variable] += lines_[i].price;
        }
    }
    return pressures;
}

} // namespace tempter
