#include <cstdio>
#include <cstdlib>

class Maze {
    char cell[7][8];
    int rows, cols, limit, startRow, startCol, doorRow, doorCol;

    int distance(int r, int c) const { return abs(r - doorRow) + abs(c - doorCol); }

    bool step(int r, int c, int time) {
        if (r < 0 || r >= rows || c < 0 || c >= cols || cell[r][c] == 'X') return false;
        char was = cell[r][c];
        cell[r][c] = 'X';
        bool out = was == 'D' ? time == limit : explore(r, c, time);
        cell[r][c] = was;
        return out;
    }

    bool explore(int r, int c, int time) {
        if (time + distance(r, c) > limit) return false;

        static const int turn[5] = {0, 1, 0, -1, 0};
        for (int k = 0; k < 4; ++k)
            if (step(r + turn[k], c + turn[k + 1], time + 1)) return true;
        return false;
    }

public:
    bool read() {
        if (scanf("%d %d %d", &rows, &cols, &limit) != 3 || rows == 0) return false;
        for (int r = 0; r < rows; ++r) {
            scanf("%s", cell[r]);
            for (int c = 0; c < cols; ++c) {
                if (cell[r][c] == 'S') startRow = r, startCol = c;
                if (cell[r][c] == 'D') doorRow = r, doorCol = c;
            }
        }
        return true;
    }

    bool solve() { return (limit - distance(startRow, startCol)) % 2 == 0 && step(startRow, startCol, 0); }
};

int main() {
    Maze maze;
    while (maze.read()) puts(maze.solve() ? "YES" : "NO");
}
