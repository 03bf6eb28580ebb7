// Decides how one call of the classroom search ends, by trying the pruning rules that are on.
#pragma once

#include "teaching/pruning_rules.hpp"
#include "teaching/search_node.hpp"
#include "tempter/board.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace tempter::teaching {

enum class Outcome : std::uint8_t {
    open,    ///< Nothing stops it, so it tries each exit.
    stuck,   ///< It has no exit.
    early,   ///< At the door before T.
    late,    ///< Not at the door at T.
    escaped, ///< At the door at T.
    cut,     ///< By a pruning rule.
};

struct NodeResult {
    Outcome outcome = Outcome::open;
    unsigned exits = 0; ///< For `open`: bit i is set if direction i is to be tried.
    // For `cut`: the rule's place in `pruning_rules()`, and the numbers of its `Cut`.
    int rule = 0;
    int need = 0;
    int have = 0;
    int colour = 0;
};

[[nodiscard]] constexpr std::string_view name_of(Outcome outcome) {
    constexpr std::string_view names[] = {"open", "stuck", "early", "late", "escaped", "cut"};
    return names[static_cast<int>(outcome)];
}

/// The name of its outcome or, for a cut, of the rule.
[[nodiscard]] std::string_view name_of(const NodeResult& result);

class Pruner {
public:
    /// Requires a valid board.
    Pruner(const Board& board, RuleSet rules) : rules_(rules.bits & RuleSet::all().bits), node_(board) {}

    /// Takes a free cell onto the path, or gives it back.
    void enter(int cell) { node_.enter(cell); }
    void leave(int cell) { node_.leave(cell); }

    /// Examines the dog at the end of the path. Takes constant time or, if a rule scans the board, linear time.
    [[nodiscard]] NodeResult examine(int dog, int moves_left);

    /// The node that was examined last. Its cells are valid until the path changes.
    [[nodiscard]] const SearchNode& node() const { return node_; }

private:
    [[nodiscard]] std::optional<Cut> apply(int rule);

    unsigned rules_;
    SearchNode node_;
};

} // namespace tempter::teaching
