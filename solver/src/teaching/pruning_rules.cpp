// The rules are written to be read, one cell at a time. The solver's bitboard stage is the fast form of the same ideas.
#include "teaching/pruning_rules.hpp"

#include <array>
#include <vector>

namespace tempter::teaching {
namespace {

constexpr Cut door_cut_off{};

// A move changes the Manhattan distance to the door by one, up or down.
// So the moves left must have that distance's parity.
std::optional<Cut> parity(SearchNode& node) {
    if (node.moves_left() % 2 == node.manhattan_distance() % 2) return std::nullopt;
    return Cut{.need = node.manhattan_distance(), .have = node.moves_left()};
}

// A move brings the dog at most one row or column nearer to the door.
// So the moves left must be no fewer than the Manhattan distance.
std::optional<Cut> distance(SearchNode& node) {
    if (node.moves_left() >= node.manhattan_distance()) return std::nullopt;
    return Cut{.need = node.manhattan_distance(), .have = node.moves_left()};
}

// Each move enters a free cell, and none is entered twice.
// So the free cells must be no fewer than the moves left.
std::optional<Cut> free_cells(SearchNode& node) {
    if (node.free_cells() >= node.moves_left()) return std::nullopt;
    return Cut{.need = node.moves_left(), .have = node.free_cells()};
}

// The rest of the path is a walk over free cells that ends at the door.
// So it stays within a flood fill from the dog that does not pass through the door.
std::optional<Cut> reachability(SearchNode& node) {
    node.begin_scan();
    for (int cell = 0; cell < node.size(); ++cell) {
        if (node.is_free(cell)) node.set_aside(cell, CellState::unreachable);
    }
    std::vector<int>& stack = node.scratch_stack();
    for (stack.push_back(node.dog()); !stack.empty();) {
        const int cell = stack.back();
        stack.pop_back();
        for (const int next : node.neighbours(cell)) {
            if (next == no_cell || node.cells()[next] != CellState::unreachable) continue;
            node.restore(next);
            if (next != node.door()) stack.push_back(next);
        }
    }
    return node.is_free(node.door()) ? std::nullopt : std::optional(door_cut_off);
}

// Every later cell of the path, except the door, is entered from one neighbour and left by another.
// So a cell with fewer than two is of no use, and without it the next one may be of no use either.
std::optional<Cut> dead_ends(SearchNode& node) {
    const auto open_sides = [&](int cell) {
        int sides = 0;
        for (const int next : node.neighbours(cell)) sides += next == node.dog() || node.is_free(next) ? 1 : 0;
        return sides;
    };
    node.begin_scan();
    for (int first = 0; first < node.size(); ++first) {
        for (int cell = first; node.is_free(cell) && cell != node.door() && open_sides(cell) < 2;) {
            node.set_aside(cell, CellState::dead_end);
            for (const int next : node.neighbours(cell)) {
                if (node.is_free(next)) cell = next;
            }
        }
    }
    return open_sides(node.door()) > 0 ? std::nullopt : std::optional(door_cut_off);
}

// The cells to come alternate in colour, starting with the one that the dog is not on.
// So half of them have each colour, and any extra one has that first colour.
std::optional<Cut> colour_count(SearchNode& node) {
    const int half = node.moves_left() / 2;
    for (const int colour : {0, 1}) {
        const int need = colour == node.colour(node.dog()) ? half : node.moves_left() - half;
        if (node.free_cells(colour) < need) return Cut{.need = need, .have = node.free_cells(colour), .colour = colour};
    }
    return std::nullopt;
}

constexpr std::array table = {
    PruningRule{.name = "parity", .letter = 'p', .apply = parity},
    PruningRule{.name = "distance", .letter = 'm', .apply = distance},
    PruningRule{.name = "cells", .letter = 'f', .apply = free_cells, .tried_again = true},
    PruningRule{.name = "reach", .letter = 'r', .apply = reachability},
    PruningRule{.name = "dead_ends", .letter = 'd', .apply = dead_ends},
    PruningRule{.name = "colours", .letter = 'c', .apply = colour_count},
};

} // namespace

std::span<const PruningRule> pruning_rules() {
    return table;
}

RuleSet RuleSet::all() {
    return {(1U << table.size()) - 1};
}

RuleSet RuleSet::only(std::string_view name) {
    for (unsigned index = 0; index < table.size(); ++index) {
        if (table[index].name == name) return {1U << index};
    }
    return {};
}

} // namespace tempter::teaching
