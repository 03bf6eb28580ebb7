#include <stdio.h>
#include <string.h>

char a[8][8];
int b[8][8];
int n, m, t;

int find(int i, int j, int s)
{
    if (a[i][j] == 'D')
    {
        if (s == t)
            return 1;
        else
            return 0;
    }
    if (s >= t)
        return 0;
    /* 上 */
    if (i - 1 >= 0 && a[i - 1][j] != 'X' && b[i - 1][j] == 0)
    {
        b[i - 1][j] = 1;
        if (find(i - 1, j, s + 1)) return 1;
        b[i - 1][j] = 0;
    }
    /* 下 */
    if (i + 1 < n && a[i + 1][j] != 'X' && b[i + 1][j] == 0)
    {
        b[i + 1][j] = 1;
        if (find(i + 1, j, s + 1)) return 1;
        b[i + 1][j] = 0;
    }
    /* 左 */
    if (j - 1 >= 0 && a[i][j - 1] != 'X' && b[i][j - 1] == 0)
    {
        b[i][j - 1] = 1;
        if (find(i, j - 1, s + 1)) return 1;
        b[i][j - 1] = 0;
    }
    /* 右 */
    if (j + 1 < m && a[i][j + 1] != 'X' && b[i][j + 1] == 0)
    {
        b[i][j + 1] = 1;
        if (find(i, j + 1, s + 1)) return 1;
        b[i][j + 1] = 0;
    }
    return 0;
}

int main()
{
    int i, j, p = 0, q = 0, u = 0, v = 0, num;
    while (1)
    {
        if (scanf("%d%d%d", &n, &m, &t) != 3) break;
        if (n == 0 && m == 0 && t == 0) break;
        num = 0;
        memset(b, 0, sizeof(b));
        for (i = 0; i < n; i++)
            scanf("%s", a[i]);
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++)
            {
                if (a[i][j] == 'S') { p = i; q = j; }
                if (a[i][j] == 'D') { u = i; v = j; }
                if (a[i][j] != 'X') num++;
            }
        b[p][q] = 1;
        if (num <= t || (p + q + u + v) % 2 != t % 2)
            printf("NO\n");
        else if (find(p, q, 0))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
