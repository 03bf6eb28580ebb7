#include "judge/maze/obstacle_list.hpp"

#include "judge/maze/text.hpp"

#include <algorithm>

namespace tempter::judge {

std::optional<Grid> redraw_obstacle_list(Lines lines) {
    std::vector<int> numbers;
    std::vector<int> line_of;
    for (int line = 1; const Cell text : lines) {
        const std::vector<int> on_line = numbers_on(text);
        // The size stands alone, and no line of pairs is as wide as a matrix's first row.
        const bool fits = numbers.empty() ? on_line.size() == 3 : on_line.size() % 2 == 0;
        if (!on_line.empty() && !fits) return std::nullopt;
        numbers.insert(numbers.end(), on_line.begin(), on_line.end());
        line_of.resize(numbers.size(), line++);
    }
    constexpr int before_obstacles = 7;
    if (std::ssize(numbers) < before_obstacles ||
        std::ssize(numbers) - before_obstacles != std::int64_t{2} * numbers[2])
        return std::nullopt;
    const int rows = numbers[0];
    const int cols = numbers[1];
    if (rows == 0 || cols == 0) return std::nullopt;

    Grid grid{.notation = Notation::obstacle_list};
    if (std::max(rows, cols) > max_side) {
        grid.problem = {.fault = MazeFault::too_large, .line = line_of[0], .expected = max_side};
        return grid;
    }
    grid.rows.assign(rows, {.line = line_of[0], .cells = std::vector<Cell>(cols, U".")});
    for (std::size_t at = 3; at < numbers.size(); at += 2) {
        const int row = numbers[at] - 1;
        const int col = numbers[at + 1] - 1;
        if (row < 0 || row >= rows || col < 0 || col >= cols) {
            grid.problem = {.fault = MazeFault::bad_obstacle, .line = line_of[at]};
            break;
        }
        Cell& cell = grid.rows[row].cells[col];
        if (cell == U"S" || cell == U"D") {
            grid.problem = {.fault = cell == U"S" && at > 5 ? MazeFault::bad_start : MazeFault::bad_door,
                            .line = line_of[at]};
            break;
        }
        cell = at == 3 ? U"S" : at == 5 ? U"D" : U"X";
    }
    return grid;
}

} // namespace tempter::judge
