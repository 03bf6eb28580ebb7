// A right program in the usual style, and a way to put slips into it.
export const TEXTBOOK = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char g[9][9];
int vis[9][9], n, m, t, ex, ey, found;
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
void dfs(int x, int y, int step) {
    int k;
    if (found) return;
    if (x == ex && y == ey) {
        if (step == t) found = 1;
        return;
    }
    if (abs(x - ex) + abs(y - ey) > t - step) return;
    for (k = 0; k < 4; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a < 0 || a >= n || b < 0 || b >= m) continue;
        if (g[a][b] == 'X' || vis[a][b]) continue;
        vis[a][b] = 1;
        dfs(a, b, step + 1);
        vis[a][b] = 0;
    }
}
int main() {
    int i, j, sx, sy;
    while (scanf("%d%d%d", &n, &m, &t) == 3) {
        if (n == 0 && m == 0 && t == 0) break;
        found = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (j = 0; j < m; j++) {
                if (g[i][j] == 'S') { sx = i; sy = j; }
                if (g[i][j] == 'D') { ex = i; ey = j; }
            }
        }
        memset(vis, 0, sizeof(vis));
        vis[sx][sy] = 1;
        if ((sx + sy + ex + ey + t) % 2) { printf("NO\\n"); continue; }
        dfs(sx, sy, 0);
        if (found) printf("YES\\n");
        else printf("NO\\n");
    }
    return 0;
}
`;

/** Each slip replaces the first place that has its text. An empty replacement drops that whole line. */
export function withSlips(source: string, ...slips: (readonly [string, string])[]): string {
  return slips.reduce((text, [right, wrong]) => {
    if (!text.includes(right)) throw new Error(`The program has no "${right}"`);
    if (wrong !== "") return text.replace(right, () => wrong);
    const lines = text.split("\n");
    return lines
      .toSpliced(
        lines.findIndex((line) => line.includes(right)),
        1,
      )
      .join("\n");
  }, source);
}
