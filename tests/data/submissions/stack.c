#include <stdio.h>
struct frame { int x, y, next; } st[64];
char g[8][8];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int main()
{
    int n, m, t, i, j, top, sum, yes;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        sum = t;
        for (i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (j = 0; j < m; j++) {
                if (g[i][j] == 'S') st[0].x = i, st[0].y = j, st[0].next = 0;
                if (g[i][j] == 'S' || g[i][j] == 'D') sum += i + j;
            }
        }
        yes = 0;
        top = sum % 2 ? -1 : 0;
        while (top >= 0 && !yes) {
            struct frame *f = &st[top];
            if (f->next == 4 || top == t) { g[f->x][f->y] = '.'; top--; continue; }
            i = f->x + dx[f->next];
            j = f->y + dy[f->next++];
            if (i < 0 || j < 0 || i >= n || j >= m) continue;
            if (g[i][j] == 'D' && top + 1 == t) yes = 1;
            if (g[i][j] != '.') continue;
            g[i][j] = 'o';
            top++;
            st[top].x = i, st[top].y = j, st[top].next = 0;
        }
        puts(yes ? "YES" : "NO");
    }
    return 0;
}
