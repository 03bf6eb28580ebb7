#include <cstdlib>
#include <iostream>
using namespace std;

char maze[8][8];
int n, m, t, door_row, door_col;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int dfs(int row, int col, int time) {
    int i, found = 0;
    int spare = t - time - abs(row - door_row) - abs(col - door_col);
    if (maze[row][col] == 'D') return time == t;
    if (spare < 0 || spare % 2 != 0) return 0;
    maze[row][col] = 'X';
    for (i = 0; i < 4 && !found; i++) {
        int r = row + dr[i], c = col + dc[i];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        if (maze[r][c] == 'X') continue;
        found = dfs(r, c, time + 1);
    }
    maze[row][col] = '.';
    return found;
}

int main() {
    int r, c, start_row, start_col;
    while (cin >> n >> m >> t && n > 0) {
        for (r = 0; r < n; r++) {
            cin >> maze[r];
            for (c = 0; c < m; c++) {
                if (maze[r][c] == 'S') start_row = r, start_col = c;
                if (maze[r][c] == 'D') door_row = r, door_col = c;
            }
        }
        cout << (dfs(start_row, start_col, 0) ? "YES" : "NO") << endl;
    }
    return 0;
}
