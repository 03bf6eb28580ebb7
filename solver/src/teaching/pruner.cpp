#include "teaching/pruner.hpp"

#include <cstdlib>

namespace tempter::teaching {

Pruner::Pruner(const Board& board, Rules rules) : rules_(rules), door_(board.door), floor_(board.size(), Floor::gone) {
    for (int cell = 0; cell < board.size(); ++cell) {
        const int down = std::abs(cell / board.cols - door_ / board.cols);
        const int across = std::abs(cell % board.cols - door_ % board.cols);
        places_.push_back({.next = board.neighbours(cell), .colour = board.colour(cell), .distance = down + across});
        if (board.is_floor(cell)) leave(cell);
    }
}

void Pruner::enter(int cell) {
    floor_[cell] = Floor::gone;
    --free_[places_[cell].colour];
}

void Pruner::leave(int cell) {
    floor_[cell] = Floor::free;
    ++free_[places_[cell].colour];
}

Ruling Pruner::rule(int at, int left) {
    using enum Outcome;
    const Place& here = places_[at];
    narrowed_ = false;
    seen_free_ = free_;
    work_ += 4;
    if (at == door_) return {.outcome = left == 0 ? escaped : early};
    if (left == 0) return {.outcome = late};

    // A move changes the distance to the door by one, up or down. So the moves left must have its parity,
    // and be no fewer.
    if (rules_.has(parity) && left % 2 != here.distance % 2) {
        return {.outcome = parity, .need = here.distance, .have = left};
    }
    if (rules_.has(distance) && left < here.distance) return {.outcome = distance, .need = here.distance, .have = left};

    // Each move takes a free cell. The next two rules set cells aside, so this one is asked again after each,
    // and the cut goes to the rule that made the difference.
    const auto free_cells = [&] { return seen_free_[0] + seen_free_[1]; };
    const auto too_few = [&] { return rules_.has(cells) && free_cells() < left; };
    if (too_few()) return {.outcome = cells, .need = left, .have = free_cells()};

    if (rules_.has(reach)) {
        drop_unreached(at);
        if (!is_free(door_)) return {.outcome = reach};
        if (too_few()) return {.outcome = reach, .need = left, .have = free_cells()};
    }
    if (rules_.has(dead_ends)) {
        drop_dead_ends(at);
        if (ways_into(door_, at) == 0) return {.outcome = dead_ends};
        if (too_few()) return {.outcome = dead_ends, .need = left, .have = free_cells()};
    }

    // The cells to come alternate in colour, starting with the one that the dog is not on.
    // So half of them have each colour, and the odd one out has that first colour.
    for (int colour = 0; rules_.has(colours) && colour < 2; ++colour) {
        const int need = colour == here.colour ? left / 2 : left - left / 2;
        const int have = seen_free_[colour];
        if (have < need) return {.outcome = colours, .need = need, .have = have, .colour = colour};
    }

    unsigned exits = 0;
    for (int direction = 0; direction < 4; ++direction) exits |= is_free(here.next[direction]) ? 1U << direction : 0;
    return {.outcome = exits != 0 ? open : stuck, .exits = exits};
}

int Pruner::ways_into(int cell, int at) const {
    int ways = 0;
    for (const int next : places_[cell].next) ways += next == at || is_free(next) ? 1 : 0;
    return ways;
}

void Pruner::narrow() {
    if (!narrowed_) seen_ = floor_;
    narrowed_ = true;
    work_ += 2 * floor_.size();
}

void Pruner::set_aside(int cell, Floor why) {
    seen_[cell] = why;
    --seen_free_[places_[cell].colour];
}

// The rest of the path is a walk over free cells that ends at the door.
// So it stays within a flood from the dog that does not pass through the door.
void Pruner::drop_unreached(int at) {
    narrow();
    for (int cell = 0; cell < std::ssize(seen_); ++cell) {
        if (is_free(cell)) set_aside(cell, Floor::apart);
    }
    waiting_.assign(1, at);
    while (!waiting_.empty()) {
        const int cell = waiting_.back();
        waiting_.pop_back();
        for (const int next : places_[cell].next) {
            if (next == no_cell || seen_[next] != Floor::apart) continue;
            seen_[next] = Floor::free;
            ++seen_free_[places_[next].colour];
            if (next != door_) waiting_.push_back(next);
        }
    }
}

// Every cell to come, but for the door, is entered from one neighbour and left by another.
// So a cell with fewer than two is of no use, and without it the next one may be of no use either.
void Pruner::drop_dead_ends(int at) {
    narrow();
    for (int first = 0; first < std::ssize(seen_); ++first) {
        for (int cell = first; is_free(cell) && cell != door_ && ways_into(cell, at) < 2;) {
            set_aside(cell, Floor::dead_end);
            for (const int next : places_[cell].next) {
                if (is_free(next)) cell = next;
            }
        }
    }
}

} // namespace tempter::teaching
