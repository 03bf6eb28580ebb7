// Faulty programs, for a visitor with none at hand. Each has one common mistake, and no comment gives it away.

/** The examples are this program, each with one change. */
export const RIGHT_PROGRAM = `#include <stdio.h>
#include <stdlib.h>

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

int main(void) {
    int r, c, start_row, start_col;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n > 0) {
        for (r = 0; r < n; r++) {
            scanf("%s", maze[r]);
            for (c = 0; c < m; c++) {
                if (maze[r][c] == 'S') start_row = r, start_col = c;
                if (maze[r][c] == 'D') door_row = r, door_col = c;
            }
        }
        puts(dfs(start_row, start_col, 0) ? "YES" : "NO");
    }
    return 0;
}
`;

export const EXAMPLES: readonly string[] = [
  RIGHT_PROGRAM.replace("c >= m", "c >= n"),
  RIGHT_PROGRAM.replace("time == t", "time <= t"),
  RIGHT_PROGRAM.replace("r >= n", "r > n"),
  RIGHT_PROGRAM.replace(" || spare % 2 != 0", ""),
];
