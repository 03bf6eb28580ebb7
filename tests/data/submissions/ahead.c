#include <stdio.h>
#include <stdlib.h>
char a[10][10], line[40];
int n, m, T;
int d[4][2] = {0, 1, 1, 0, 0, -1, -1, 0};

int go(int x, int y, int left)
{
    int i, p, q;
    if (left <= 0) return 0;
    for (i = 0; i < 4; i++) {
        p = x + d[i][0];
        q = y + d[i][1];
        if (p < 0 || q < 0 || p >= n || q >= m) continue;
        if (a[p][q] == 'D' && left == 1)
            return 1;
        if (a[p][q] == '.') {
            a[p][q] = '*';
            if (go(p, q, left - 1)) return 1;
            a[p][q] = '.';
        }
    }
    return 0;
}

main()
{
    int i, j, sx, sy, ex, ey, room;
    freopen("in.txt", "r", stdin);
    while (gets(line)) {
        sscanf(line, "%d%d%d", &n, &m, &T);
        if (n == 0) break;
        room = 0;
        for (i = 0; i < n; i++) gets(a[i]);
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++) {
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
                if (a[i][j] == '.') room++;
            }
        if (room + 1 < T || (abs(sx - ex) + abs(sy - ey)) % 2 != T % 2) {
            puts("NO");
            continue;
        }
        puts(go(sx, sy, T) ? "YES" : "NO");
    }
}
