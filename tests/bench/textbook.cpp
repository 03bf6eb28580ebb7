// The solution that write-ups give, as the yardstick: one parity test, then depth-first search up, left, down and
// right, which stops at the door or past T.
#include <iostream>

namespace {

// A ring of walls around the judge's largest board saves the bounds checks.
char maze[8][8];
int time_limit;

bool escapes(int row, int col, int time) {
    if (maze[row][col] == 'X' || time > time_limit) return false;
    if (maze[row][col] == 'D') return time == time_limit;
    maze[row][col] = 'X';
    const bool found = escapes(row - 1, col, time + 1) || escapes(row, col - 1, time + 1) ||
                       escapes(row + 1, col, time + 1) || escapes(row, col + 1, time + 1);
    maze[row][col] = '.';
    return found;
}

} // namespace

int main() {
    int rows = 0;
    int cols = 0;
    while (std::cin >> rows >> cols >> time_limit && rows != 0) {
        int start_row = 0;
        int start_col = 0;
        int door_colour = 0;
        for (int row = 0; row < 8; ++row) {
            for (int col = 0; col < 8; ++col) {
                char& cell = maze[row][col];
                cell = 'X';
                if (row >= 1 && row <= rows && col >= 1 && col <= cols) std::cin >> cell;
                if (cell == 'D') door_colour = row + col;
                if (cell == 'S') {
                    start_row = row;
                    start_col = col;
                }
            }
        }
        const bool right_parity = (start_row + start_col + door_colour + time_limit) % 2 == 0;
        std::cout << (right_parity && escapes(start_row, start_col, 0) ? "YES\n" : "NO\n");
    }
}
