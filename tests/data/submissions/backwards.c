#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char z[7][7];
char mark[7][7];
int h, w, t, sr, sc, dr, dc, done;

/* From the door back to the start. */
void back(int c, int r, int k)
{
    if (done || r < 0 || c < 0 || r >= h || c >= w) return;
    if (z[r][c] == 'X' || mark[r][c]) return;
    if (r == sr && c == sc && k == t) {
        done = 1;
        printf("YES\n");
        return;
    }
    if (abs(r - sr) + abs(c - sc) > t - k) return;
    mark[r][c] = 1;
    back(c + 1, r, k + 1);
    back(c - 1, r, k + 1);
    back(c, r + 1, k + 1);
    back(c, r - 1, k + 1);
    mark[r][c] = 0;
}

int main()
{
    int r, c;
    while (scanf("%d%d%d", &h, &w, &t) == 3 && h) {
        for (r = 0; r < h; r++) {
            scanf("%s", z[r]);
            for (c = 0; c < w; c++) {
                if (z[r][c] == 'S') sr = r, sc = c;
                if (z[r][c] == 'D') dr = r, dc = c;
            }
        }
        done = 0;
        if ((sr + sc + dr + dc + t) % 2 == 0) back(dc, dr, 0);
        if (!done) printf("NO\n");
    }
    return 0;
}
