#include "teaching/search_node.hpp"

#include <cstdlib>

namespace tempter::teaching {
namespace {

// What things cost in the steps of `Budget`. They only decide how soon a search pauses or is capped.
constexpr std::uint64_t work_per_call = 4;
constexpr std::uint64_t work_per_scanned_cell = 2;

} // namespace

SearchNode::SearchNode(const Board& board) : door_(board.door), path_view_(board.size(), CellState::blocked) {
    for (int cell = 0; cell < board.size(); ++cell) {
        const int down = std::abs(cell / board.cols - door_ / board.cols);
        const int across = std::abs(cell % board.cols - door_ % board.cols);
        geometry_.push_back({board.neighbours(cell), board.colour(cell), down + across});
        if (board.is_floor(cell)) leave(cell);
    }
}

void SearchNode::enter(int cell) {
    path_view_[cell] = CellState::blocked;
    --path_free_[colour(cell)];
}

void SearchNode::leave(int cell) {
    path_view_[cell] = CellState::free;
    ++path_free_[colour(cell)];
}

void SearchNode::begin(int dog, int moves_left) {
    dog_ = dog;
    moves_left_ = moves_left;
    copied_ = false;
    own_free_ = path_free_;
    work_ += work_per_call;
}

void SearchNode::begin_scan() {
    if (!copied_) own_view_ = path_view_;
    copied_ = true;
    work_ += work_per_scanned_cell * path_view_.size();
}

std::vector<int>& SearchNode::scratch_stack() {
    stack_.clear();
    return stack_;
}

} // namespace tempter::teaching
