// What a pruning rule looks at: where the dog is, the moves left, and the cells that are still free.
#pragma once

#include "tempter/board.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tempter::teaching {

enum class CellState : std::uint8_t {
    blocked, ///< A wall, or on the path.
    free,
    unreachable, ///< Set aside by the reachability rule.
    dead_end,    ///< Set aside by the dead-end rule.
};

/// One call of the search. The same object stands for each call in turn, so that a step costs constant time.
class SearchNode {
public:
    /// Requires a valid board.
    explicit SearchNode(const Board& board);

    /// Takes a free cell onto the path, or gives it back.
    void enter(int cell);
    void leave(int cell);

    /// Puts the dog at the end of the path, and frees the cells that the last call set aside.
    void begin(int dog, int moves_left);

    [[nodiscard]] int dog() const { return dog_; }
    [[nodiscard]] int door() const { return door_; }
    [[nodiscard]] int moves_left() const { return moves_left_; }
    [[nodiscard]] int size() const { return static_cast<int>(path_view_.size()); }

    /// As `Board::neighbours`.
    [[nodiscard]] const std::array<int, 4>& neighbours(int cell) const { return geometry_[cell].neighbours; }
    [[nodiscard]] int colour(int cell) const { return geometry_[cell].colour; }
    /// From the dog to the door, as if there were no walls.
    [[nodiscard]] int manhattan_distance() const { return geometry_[dog_].distance_to_door; }

    [[nodiscard]] const std::vector<CellState>& cells() const { return copied_ ? own_view_ : path_view_; }
    [[nodiscard]] bool is_free(int cell) const { return cell != no_cell && cells()[cell] == CellState::free; }
    [[nodiscard]] int free_cells(int colour) const { return own_free_[colour]; }
    [[nodiscard]] int free_cells() const { return own_free_[0] + own_free_[1]; }

    /// A rule calls this before it goes over the whole board. It counts the work, and allows `set_aside`.
    void begin_scan();
    /// Hides a free cell from the later rules and from the search, for this call only.
    void set_aside(int cell, CellState why);
    /// Undoes `set_aside`.
    void restore(int cell);

    /// An empty stack of cells, whose memory is reused from call to call.
    [[nodiscard]] std::vector<int>& scratch_stack();

    /// The work of all calls so far, in the steps of `Budget`.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    struct Geometry {
        std::array<int, 4> neighbours;
        int colour;
        int distance_to_door;
    };

    std::vector<Geometry> geometry_;
    int door_;
    int dog_ = no_cell;
    int moves_left_ = 0;

    // The cells as the path leaves them, and the free ones by colour.
    std::vector<CellState> path_view_;
    std::array<int, 2> path_free_{};
    // The same, less what this call has set aside. The cells are copied only if a rule scans them.
    std::vector<CellState> own_view_;
    std::array<int, 2> own_free_{};
    bool copied_ = false;

    std::vector<int> stack_;
    std::uint64_t work_ = 0;
};

inline void SearchNode::set_aside(int cell, CellState why) {
    own_view_[cell] = why;
    --own_free_[colour(cell)];
}

inline void SearchNode::restore(int cell) {
    own_view_[cell] = CellState::free;
    ++own_free_[colour(cell)];
}

} // namespace tempter::teaching
