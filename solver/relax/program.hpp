// A linear program over variables between 0 and 1, with small integer coefficients, and a first-order method for it.
//
// The method works in floating point and is never exact. It does not have to be: any prices on the rows give a true
// upper bound (weak duality), and `bound` works that out in integers. Poor prices only give a weak bound.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tempter {

class Program {
public:
    struct Term {
        int variable;
        int factor;

        bool operator==(const Term&) const = default;
    };

    /// The sum of the terms is at most `limit`.
    struct Row {
        std::vector<Term> terms;
        int limit = 0;
    };

    /// Bounds and margins are in units of 1 / `unit`.
    static constexpr std::int64_t unit = 1 << 20;

    /// Maximises the sum of gain times variable.
    explicit Program(std::span<const int> gains);

    /// The sum of the terms is exactly `limit`. Equations come before all inequalities, and are never dropped.
    void add_equation(const Row& row);
    void add_inequality(const Row& row);

    /// Drops the inequalities that have had no price in this many calls of `begin_run`.
    void drop_idle_rows(int runs);

    void fix(int variable, int value);
    void release(int variable);
    [[nodiscard]] bool is_fixed(int variable) const { return columns_[variable].low == columns_[variable].high; }

    /// The method improves values and prices in runs of iterations. Rows and fixings may change only between runs.
    void begin_run();
    void iterate();
    void end_run();

    /// The work of one iteration, and the memory in use.
    [[nodiscard]] std::uint64_t work() const { return (terms_.size() + 3 * (columns_.size() + lines_.size())) / 8 + 1; }
    [[nodiscard]] std::size_t size() const { return terms_.size() + 5 * lines_.size(); }

    [[nodiscard]] int variables() const { return static_cast<int>(columns_.size()); }
    [[nodiscard]] double value(int variable) const { return columns_[variable].value; }

    /// No solution of the program is worth more. Sets `margins`: the bound is lower by |margin| for a solution that has
    /// a free variable at 0 where its margin is positive, or at 1 where it is negative.
    [[nodiscard]] std::int64_t bound(std::vector<std::int64_t>& margins) const;

private:
    struct Column {
        float value = 0;
        float anchor = 0; ///< Its value when the run began.
        float step = 0;
        float gain = 0;
        float low = 0;
        float high = 1;
    };

    struct Line {
        float price = 0;
        float anchor = 0;
        float step = 0;
        float limit = 0;
        int end = 0; ///< Its terms end here in `terms_`, where those of the next line begin.
        int idle_runs = 0;
    };

    struct Entry {
        int variable;
        float factor;
    };

    void advance(float reflected, float kept, float anchored);

    std::vector<Column> columns_;
    std::vector<Line> lines_;
    std::vector<Entry> terms_;
    std::size_t equations_ = 0;
    std::vector<float> pull_;  ///< For each variable, its gain less what the rows charge for it.
    std::vector<float> ahead_; ///< The values, carried as far again past their step.
    int iterations_ = 0;
};

} // namespace tempter
