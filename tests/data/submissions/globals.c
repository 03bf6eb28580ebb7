#include <stdio.h>
#include <string.h>
char s[8][8];
int used[8][8];
int n, m, t, x, y, steps;
__int64 ways;
int mx[] = {1, 0, -1, 0};
int my[] = {0, 1, 0, -1};

void walk()
{
    int k;
    if (s[x][y] == 'D') {
        if (steps == t) ways++;
        return;
    }
    if (steps >= t || ways) return;

    used[x][y] = 1;
    for (k = 0; k < 4; k++) {
        x += mx[k]; y += my[k]; steps++;
        if (x >= 0 && x < n && y >= 0 && y < m && s[x][y] != 'X' && !used[x][y])
            walk();
        x -= mx[k]; y -= my[k]; steps--;
    }
    used[x][y] = 0;
}

int main(void)
{
    int i, j, colour;
    while (scanf_s("%d%d%d", &n, &m, &t) != EOF && (n || m || t)) {
        colour = t;
        for (i = 0; i < n; i++) {
            scanf_s("%s", s[i], 8);
            for (j = 0; j < m; j++) {
                if (s[i][j] == 'S') { x = i; y = j; }
                if (s[i][j] == 'S' || s[i][j] == 'D') colour += i + j;
            }
        }
        ways = 0;
        steps = 0;
        if (colour % 2 == 0) walk();
        printf("%s\n", ways > 0 ? "YES" : "NO");
    }
    return 0;
}
