#include <stdio.h>
#include <string.h>
#include <math.h>
char map[9][9];
int n, m, time, x1, y1, x2, y2, ok;
int dfs(int x, int y, int t)
{
    int rest;
    if (x == x2 && y == y2 && t == time) ok = 1;
    if (ok) return;
    rest = time - t - abs(x - x2) - abs(y - y2);
    if (rest < 0 || rest % 2) return;
    if (x == x2 && y == y2) return;
    map[x][y] = 'X';
    if (map[x - 1][y] != 'X') dfs(x - 1, y, t + 1);
    if (map[x + 1][y] != 'X') dfs(x + 1, y, t + 1);
    if (map[x][y - 1] != 'X') dfs(x, y - 1, t + 1);
    if (map[x][y + 1] != 'X') dfs(x, y + 1, t + 1);
    map[x][y] = '.';
}
void main()
{
    int i, j, wall;
    while (scanf("%d %d %d", &n, &m, &time), n + m + time) {
        memset(map, 'X', sizeof(map));
        wall = 0;
        getchar();
        for (i = 1; i <= n; i++) {
            for (j = 1; j <= m; j++) {
                scanf("%c", &map[i][j]);
                if (map[i][j] == 'S') { x1 = i; y1 = j; }
                else if (map[i][j] == 'D') { x2 = i; y2 = j; }
                else if (map[i][j] == 'X') wall++;
            }
            getchar(); /* the line end */
        }
        ok = 0;
        if (n * m - wall > time) dfs(x1, y1, 0);
        if (ok) printf("YES\n");
        else printf("NO\n");
    }
    system("pause");
}
