// Chooses the variable to branch on, by trying a few: a good one lowers the bound whichever way it is fixed.
#pragma once

#include "core/task.hpp"
#include "engine/stages/relax/linear_program.hpp"

#include <vector>

namespace tempter {

class StrongBranching {
public:
    struct Choice {
        int variable = -1; ///< -1 if every value is nearly 0 or 1.
        int better = 0;    ///< The value that lowers the bound less.
    };

    explicit StrongBranching(int variables) : pseudocosts_(variables) {}

    /// `gap` is how far the bound has to fall; no credit is given for more.
    Task choose(const LinearProgram& program, double gap, int iterations, Choice& choice);

private:
    /// What goes wrong in one corner of a board is much the same in every branch, so past trials are a good guide.
    struct Pseudocost {
        double score = 0;
        int trials = 0;
    };

    [[nodiscard]] std::vector<int> candidates(const LinearProgram& program) const;

    std::vector<Pseudocost> pseudocosts_;
};

} // namespace tempter
