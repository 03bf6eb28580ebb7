#include "teaching/search.hpp"

namespace tempter::teaching {

int Search::Call::exit_after(int direction) const {
    while (++direction < 4) {
        if ((exits >> direction & 1U) != 0) return direction;
    }
    return none;
}

int Search::Call::exit_before(int direction) const {
    while (--direction >= 0) {
        if ((exits >> direction & 1U) != 0) return direction;
    }
    return none;
}

Search::Search(const Puzzle& puzzle, Rules rules) : time_(puzzle.time), pruner_(puzzle.board, rules) {
    effort_.visits.resize(puzzle.board.size());
    push(puzzle.board.start);
    count_last_call(+1);
}

void Search::seek(std::uint64_t step, Budget& budget) {
    if (step < effort_.steps / 2) rewind();
    while (effort_.steps != step && !budget.exhausted()) {
        const std::uint64_t before = pruner_.work();
        if (effort_.steps > step) {
            backward();
        } else if (over()) {
            return;
        } else {
            forward();
        }
        budget.spend(pruner_.work() - before);
    }
}

void Search::run(std::uint64_t most_nodes, Budget& budget) {
    while (!over() && !budget.exhausted()) {
        const Call& call = calls_.back();
        if (effort_.nodes >= most_nodes && call.exit_after(call.returned) != none) return;
        const std::uint64_t before = pruner_.work();
        forward();
        budget.spend(pruner_.work() - before);
    }
}

bool Search::over() const {
    const Call& call = calls_.back();
    return escaped() || (calls_.size() == 1 && call.exit_after(call.returned) == none);
}

std::vector<int> Search::path() const {
    std::vector<int> cells;
    for (const Call& call : calls_) cells.push_back(call.cell);
    return cells;
}

int Search::backed_out_of() const {
    const Call& call = calls_.back();
    return call.returned == none ? no_cell : pruner_.next(call.cell, call.returned);
}

std::pair<Ruling, std::vector<Floor>> Search::explain() {
    const Ruling ruling = pruner_.rule(calls_.back().cell, time_ - static_cast<int>(calls_.size() - 1));
    return {ruling, pruner_.seen()};
}

void Search::forward() {
    ++effort_.steps;
    const Call call = calls_.back();
    if (const int direction = call.exit_after(call.returned); direction != none) {
        push(pruner_.next(call.cell, direction));
        count_last_call(+1);
    } else {
        pop();
        calls_.back().returned = calls_.back().exit_after(calls_.back().returned);
    }
}

void Search::backward() {
    --effort_.steps;
    Call& call = calls_.back();
    if (call.returned == none) {
        count_last_call(-1);
        pop();
    } else {
        // Back into the call that has just returned, at the moment when it had tried every exit.
        const int cell = pruner_.next(call.cell, call.returned);
        call.returned = call.exit_before(call.returned);
        push(cell);
        calls_.back().returned = calls_.back().exit_before(4);
    }
}

void Search::rewind() {
    while (calls_.size() > 1) pop();
    calls_.back().returned = none;
    effort_ = {.visits = std::vector<std::uint64_t>(effort_.visits.size())};
    count_last_call(+1);
}

void Search::push(int cell) {
    pruner_.enter(cell);
    const Ruling ruling = pruner_.rule(cell, time_ - static_cast<int>(calls_.size()));
    calls_.push_back({.cell = cell, .outcome = ruling.outcome, .exits = ruling.exits});
}

void Search::pop() {
    pruner_.leave(calls_.back().cell);
    calls_.pop_back();
}

void Search::count_last_call(int change) {
    const Call& call = calls_.back();
    effort_.nodes += change;
    effort_.visits[call.cell] += change;
    if (const int rule = static_cast<int>(call.outcome); rule < rule_count) effort_.cuts[rule] += change;
}

} // namespace tempter::teaching
