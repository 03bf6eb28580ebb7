#include "teaching/pruner.hpp"

#include <bit>
#include <span>

namespace tempter::teaching {

std::string_view name_of(const NodeResult& result) {
    return result.outcome == Outcome::cut ? pruning_rules()[result.rule].name : name_of(result.outcome);
}

NodeResult Pruner::examine(int dog, int moves_left) {
    node_.begin(dog, moves_left);
    if (dog == node_.door()) return {.outcome = moves_left == 0 ? Outcome::escaped : Outcome::early};
    if (moves_left == 0) return {.outcome = Outcome::late};

    for (unsigned untried = rules_; untried != 0; untried &= untried - 1) {
        const int rule = std::countr_zero(untried);
        if (const std::optional<Cut> cut = apply(rule)) {
            return {.outcome = Outcome::cut, .rule = rule, .need = cut->need, .have = cut->have, .colour = cut->colour};
        }
    }

    unsigned exits = 0;
    for (int direction = 0; direction < 4; ++direction) {
        if (node_.is_free(node_.neighbours(dog)[direction])) exits |= 1U << direction;
    }
    return {.outcome = exits != 0 ? Outcome::open : Outcome::stuck, .exits = exits};
}

std::optional<Cut> Pruner::apply(int rule) {
    const std::span<const PruningRule> table = pruning_rules();
    const int free_before = node_.free_cells();
    std::optional<Cut> cut = table[rule].apply(node_);
    if (node_.free_cells() == free_before) return cut;
    for (int earlier = 0; earlier < rule && !cut; ++earlier) {
        if ((rules_ >> earlier & 1U) != 0 && table[earlier].tried_again) cut = table[earlier].apply(node_);
    }
    return cut;
}

} // namespace tempter::teaching
