#include <stdio.h>
#include <string.h>
#define N 8
char g[N][N];
int wet[N][N], vis[N][N];
int n, m, t, sx, sy, ex, ey, area, flag;
const int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

int inside(int x, int y)
{
    return x >= 0 && x < n && y >= 0 && y < m;
}

void fill(int x, int y)
{
    int k;
    if (!inside(x, y) || g[x][y] == 'X' || wet[x][y]) return;
    wet[x][y] = 1;
    area++;
    for (k = 0; k < 4; k++) fill(x + dx[k], y + dy[k]);
}

void dfs(int x, int y, int step)
{
    int k;
    if (step == t) {
        if (x == ex && y == ey) flag = 1;
        return;
    }
    for (k = 0; k < 4 && !flag; k++) {
        int u = x + dx[k], v = y + dy[k];
        if (inside(u, v) && g[u][v] != 'X' && !vis[u][v]) {
            vis[u][v] = 1;
            dfs(u, v, step + 1);
            vis[u][v] = 0;
        }
    }
}

int main()
{
    int i, j;
    while (~scanf("%d%d%d", &n, &m, &t) && n) {
        for (i = 0; i < n; i++) scanf("%s", g[i]);
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++) {
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
            }
        memset(wet, 0, sizeof wet);
        memset(vis, 0, sizeof vis);
        area = flag = 0;
        fill(sx, sy);
        vis[sx][sy] = 1;
        if (wet[ex][ey] && area > t && (sx + sy + ex + ey + t) % 2 == 0)
            dfs(sx, sy, 0);
        printf(flag ? "YES\n" : "NO\n");
    }
    return 0;
}
