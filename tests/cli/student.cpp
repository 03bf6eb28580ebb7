// A solution as a student writes it, with the one mistake that its argument names. With no argument it is right.
// With a second argument it stalls after 50 million steps, about what a judge allows, however fast this machine is.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <unistd.h>

namespace {

std::string_view mistake;
char maze[9][9];
bool visited[9][9];
int rows, cols, limit, door_row, door_col, walls;
bool escaped;
long steps_left = -1;
long steps_in_case;

int distance_to_door(int row, int col) {
    if (mistake == "distance_unsigned") return door_row - row + door_col - col;
    if (mistake == "distance_crossed") return std::abs(row - door_col) + std::abs(col - door_row);
    return std::abs(row - door_row) + std::abs(col - door_col);
}

bool is_inside(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (mistake == "sides_swapped") return row < cols && col < rows;
    if (mistake == "old_door" || mistake == "old_floor") return row <= rows && col <= cols && maze[row][col] != 0;
    return row < rows && col < cols;
}

bool is_hopeless(int row, int col, int time) {
    const int slack = limit - time - distance_to_door(row, col);
    if (mistake == "distance_strict") return slack <= 0;
    if (mistake == "distance_unsigned") return slack < 0 || distance_to_door(row, col) < 0;
    if (mistake == "no_parity" || mistake == "at_most") return time > limit;
    return slack < 0 || slack % 2 != 0;
}

void search(int row, int col, int time) {
    if (--steps_left == 0) pause();
    // This mistake is in the reading, so its tests need not wait for the slow cases. Those are all NO.
    if (mistake == "getchar" && ++steps_in_case > 300'000) return;
    if (escaped || !is_inside(row, col) || visited[row][col] || maze[row][col] == 'X') return;
    if (mistake == "old_floor" ? row == door_row && col == door_col : maze[row][col] == 'D') {
        escaped = time == limit || (mistake == "at_most" && time < limit);
        if (mistake != "through_door" || escaped) return;
    }
    // Pruning by the distance to this case's door would hide an old one.
    if (mistake == "old_door" && time > 0 ? time > limit : is_hopeless(row, col, time)) return;
    visited[row][col] = (mistake != "start_unmarked" || time > 0) && maze[row][col] != 'D';
    search(row - 1, col, time + 1);
    search(row, col - 1, time + 1);
    search(row + 1, col, time + 1);
    search(row, col + 1, time + 1);
    if (mistake != "no_release" && !(mistake == "visited_kept" && escaped)) visited[row][col] = false;
}

/// Whether T is the length of a shortest path, by relaxing distances.
bool is_shortest(int start_row, int start_col) {
    int distance[8][8] = {};
    distance[start_row + 1][start_col + 1] = 1;
    for (int step = 1; step <= limit; ++step) {
        for (int row = 1; row <= rows; ++row) {
            for (int col = 1; col <= cols; ++col) {
                const bool next = distance[row - 1][col] == step || distance[row + 1][col] == step ||
                                  distance[row][col - 1] == step || distance[row][col + 1] == step;
                if (next && distance[row][col] == 0 && maze[row - 1][col - 1] != 'X') distance[row][col] = step + 1;
            }
        }
    }
    return distance[door_row + 1][door_col + 1] == limit + 1;
}

bool read_maze() {
    for (int row = 0; row < rows; ++row) {
        if (mistake == "getchar") {
            std::getchar();
            for (int col = 0; col < cols; ++col) maze[row][col] = static_cast<char>(std::getchar());
        } else if (std::scanf("%8s", maze[row]) != 1) {
            return false;
        }
    }
    return true;
}

void solve() {
    steps_in_case = 0;
    if (mistake != "flag_kept") escaped = false;
    if (mistake != "walls_kept") walls = 0;
    if (mistake != "visited_kept") std::memset(visited, 0, sizeof visited);
    int start = 0;
    for (int cell = 0; cell < rows * cols; ++cell) {
        const char letter = maze[cell / cols][cell % cols];
        if (letter == 'X') ++walls;
        if (letter == 'S') start = cell;
        if (letter == 'D') {
            door_row = cell / cols;
            door_col = cell % cols;
        }
    }
    for (int cell = 0; mistake == "second_door" && cell < 81; ++cell) {
        if (maze[cell / 9][cell % 9] != 'D') continue;
        door_row = cell / 9;
        door_col = cell % 9;
    }
    const int free_cells = rows * cols - walls - (mistake == "free_cells" ? 1 : 0);
    if (mistake == "shortest_path") {
        escaped = is_shortest(start / cols, start % cols);
    } else if (free_cells > limit) {
        search(start / cols, start % cols, 0);
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    if (argc > 2) steps_left = 50'000'000;
    // NOLINTNEXTLINE(*-number-conversion): this is how students read.
    while (std::scanf("%d%d%d", &rows, &cols, &limit) == 3 && rows != 0 && read_maze()) {
        solve();
        std::puts(escaped ? "YES" : "NO");
    }
}
