// Whatever the bytes, the maze reader gives a valid board or a problem, and a legend that accounts for every cell.
#include "tempter/maze.hpp"

#include <algorithm>
#include <cstdlib>

using namespace tempter::judge;

namespace {

void check(const std::vector<Maze>& mazes) {
    if (mazes.empty()) std::abort();
    for (const Maze& maze : mazes) {
        int cells = 0;
        for (const Symbol& symbol : maze.legend) cells += symbol.cells;
        if (cells != maze.board.size() || (maze.readable() && !maze.board.is_valid())) std::abort();
        if (maze.readable() && (maze.row_lines.empty() || !std::ranges::is_sorted(maze.row_lines))) std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    check(read_mazes(bytes));
    if (size % 4 == 0) check(read_mazes(bytes, {.roles = {{"1", Role::wall}}, .start = Place{1, 1}}));
    return 0;
}
