#include <stdio.h>
#include <string.h>
int open[10][10];
int n, m, t, ex, ey;
int step[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

int visit(int x, int y, int now)
{
    int k, found = 0;
    if (!open[x][y]) return 0;
    if (x == ex && y == ey) return now == t;

    if (now >= t) return 0;

    open[x][y] = 0;
    for (k = 0; k < 4 && !found; k++)
        found = visit(x + step[k][0], y + step[k][1], now + 1);
    open[x][y] = 1;
    return found;
}

int main()
{
    int i, j, k, sx, sy, yes;
    char row[10];
    for (;;) {
        scanf("%d%d%d", &n, &m, &t);
        if (n == 0 && m == 0 && t == 0) break;
        memset(open, 0, sizeof(open));
        for (i = 1; i <= n; i++) {
            scanf("%s", row + 1);
            for (j = 1; j <= m; j++) {
                open[i][j] = row[j] == '.' || row[j] == 'D';
                if (row[j] == 'S') sx = i, sy = j;
                if (row[j] == 'D') ex = i, ey = j;
            }
        }
        yes = 0;
        if ((sx + sy + ex + ey + t) % 2 == 0)
            for (k = 0; k < 4; k++)
                if (visit(sx + step[k][0], sy + step[k][1], 1)) yes = 1;
        puts(yes ? "YES" : "NO");
    }
    return 0;
}
