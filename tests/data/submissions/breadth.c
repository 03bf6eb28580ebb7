#include <stdio.h>
#include <stdlib.h>
/* Breadth-first over walks, each with the cells that it has used. */
struct state { long long used; char x, y, time; } q[1500000];
char g[8][8];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int n, m, t, sx, sy, ex, ey;

int bfs()
{
    int head = 0, tail = 1, k;
    q[0].x = sx, q[0].y = sy, q[0].time = 0, q[0].used = 1LL << (sx * 6 + sy);
    while (head != tail) {
        struct state s = q[head];
        head = (head + 1) % 1500000;
        if (s.x == ex && s.y == ey) {
            if (s.time == t) return 1;
            continue;
        }
        for (k = 0; k < 4; k++) {
            int x = s.x + dx[k], y = s.y + dy[k];
            if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X' || s.used >> (x * 6 + y) & 1) continue;
            if (abs(x - ex) + abs(y - ey) + s.time + 1 > t) continue;
            q[tail].x = x, q[tail].y = y, q[tail].time = s.time + 1, q[tail].used = s.used | 1LL << (x * 6 + y);
            tail = (tail + 1) % 1500000;
        }
    }
    return 0;
}

int main()
{
    int i, j;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        for (i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (j = 0; j < m; j++) {
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
            }
        }
        puts((sx + sy + ex + ey + t) % 2 == 0 && bfs() ? "YES" : "NO");
    }
    return 0;
}
