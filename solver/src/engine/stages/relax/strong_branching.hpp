// Strong branching: chooses the variable to branch on by fixing each of a few candidates to 0 and to 1, and solving a
// little. A good one lowers the bound both ways.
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

    /// `gap` is how far the bound has to fall. A greater drop scores no higher.
    Task choose(const LinearProgram& program, double gap, int iterations, Choice& choice);

private:
    /// A variable's running average score. Its effect is local on the board, and so much the same in every branch.
    struct Pseudocost {
        double score = 0;
        int trials = 0;
    };

    [[nodiscard]] std::vector<int> candidates(const LinearProgram& program) const;

    std::vector<Pseudocost> pseudocosts_;
};

} // namespace tempter
