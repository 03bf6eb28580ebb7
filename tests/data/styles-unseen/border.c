/*
 * HDU 1010 Tempter of the Bone
 * 思路：外面围一圈墙，就不用判断越界了
 */
#include <stdio.h>
#define MAX 9
#define ABS(a) ((a) > 0 ? (a) : -(a))

int road[MAX][MAX];   // 1 能走，0 不能走
int ex, ey, T;

int dfs(int x, int y, int t) {
    int left = T - t - ABS(x - ex) - ABS(y - ey);
    if (left < 0 || left % 2 == 1) return 0;
    if (x == ex && y == ey) return t == T;
    road[x][y] = 0;
    if (road[x - 1][y] && dfs(x - 1, y, t + 1)) return 1;
    if (road[x + 1][y] && dfs(x + 1, y, t + 1)) return 1;
    if (road[x][y - 1] && dfs(x, y - 1, t + 1)) return 1;
    if (road[x][y + 1] && dfs(x, y + 1, t + 1)) return 1;
    road[x][y] = 1;   // 恢复现场
    return 0;
}

int main(void) {
    int n, m;
    char buf[MAX];
    while (scanf("%d %d %d", &n, &m, &T) == 3 && n != 0) {
        int sx = 0, sy = 0, total = 0;
        for (int i = 0; i < MAX; i++)
            for (int j = 0; j < MAX; j++) road[i][j] = 0;
        for (int i = 1; i <= n; i++) {
            scanf("%s", buf + 1);
            for (int j = 1; j <= m; j++) {
                if (buf[j] == 'X') continue;
                road[i][j] = 1;
                total++;
                if (buf[j] == 'S') { sx = i; sy = j; }
                if (buf[j] == 'D') { ex = i; ey = j; }
            }
        }
        if (total > T && dfs(sx, sy, 0)) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
