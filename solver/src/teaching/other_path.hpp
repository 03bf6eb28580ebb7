// Finds a path of T moves that is not among some known ones, or proves that there is none.
//
// This is Lawler's partition, as in Yen's algorithm. Any other path follows a known one for a while, and then takes a
// step that no known path with that beginning takes. So it is enough to try each such step, and to ask the solver about
// the board that remains. If every one is a NO, the known paths are all that there are.
#pragma once

#include "core/task.hpp"
#include "tempter/answer.hpp"
#include "tempter/board.hpp"

#include <string>
#include <vector>

namespace tempter::teaching {

class OtherPathSearch {
public:
    /// Requires a valid puzzle, and the moves of some different answers to it. With none, any path will do.
    OtherPathSearch(Puzzle puzzle, std::vector<std::string> known, std::size_t memory = default_memory);
    OtherPathSearch(const OtherPathSearch&) = delete;
    OtherPathSearch& operator=(const OtherPathSearch&) = delete;
    ~OtherPathSearch() = default;

    /// YES with a checked path; NO if there is no other; UNKNOWN until then. The next call carries on.
    [[nodiscard]] Answer think(Budget& budget);

    /// Whether another call could change the answer.
    [[nodiscard]] bool finished() const { return task_.done(); }

private:
    Task search();
    Task try_step(Board rest, std::string moves, std::uint64_t work);

    Puzzle puzzle_;
    std::vector<std::string> known_;
    std::size_t memory_;
    bool left_open_ = false; ///< Some step of this round was not decided.
    Answer answer_;
    Task task_ = search();
};

} // namespace tempter::teaching
