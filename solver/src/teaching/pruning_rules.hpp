// The pruning rules of the classroom search, each a switch. docs/teaching.md tells how to add one.
#pragma once

#include "teaching/search_node.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace tempter::teaching {

/// The numbers behind a cut, for its caption. `need` and `have` are both 0 if the door is cut off.
struct Cut {
    int need = 0;   ///< What it takes to get out,
    int have = 0;   ///< and what there is.
    int colour = 0; ///< For a rule that counts by colour: the one that runs out.
};

struct PruningRule {
    std::string_view name; ///< The key of its words on the page.
    char letter = 0;       ///< Stands for it in a link. People keep links, so it may never change.
    /// A cut, if no path from this node reaches the door on time. It may also set aside cells that no such path enters.
    std::optional<Cut> (*apply)(SearchNode& node) = nullptr;
    /// Whether it is tried again after a later rule has set cells aside. That rule then gets the credit for the cut.
    bool tried_again = false;
};

/// Every rule, in the order in which they are tried.
[[nodiscard]] std::span<const PruningRule> pruning_rules();

/// The rules that are on: bit i stands for `pruning_rules()[i]`.
struct RuleSet {
    unsigned bits = 0;

    [[nodiscard]] static RuleSet all();
    /// The rule of this name alone. Empty if there is none.
    [[nodiscard]] static RuleSet only(std::string_view name);

    bool operator==(const RuleSet&) const = default;
};

} // namespace tempter::teaching
