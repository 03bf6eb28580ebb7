#include <stdio.h>
typedef unsigned long long u64;
int n, m, t, door;

int search(int cell, u64 blocked, int left)
{
    if (blocked >> cell & 1) return 0;
    if (cell == door) return left == 0;

    if (left == 0) return 0;

    blocked |= 1ULL << cell;
    if (cell >= m && search(cell - m, blocked, left - 1)) return 1;
    if (cell + m < n * m && search(cell + m, blocked, left - 1)) return 1;
    if (cell % m > 0 && search(cell - 1, blocked, left - 1)) return 1;
    if (cell % m < m - 1 && search(cell + 1, blocked, left - 1)) return 1;
    return 0;
}

int main()
{
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        u64 walls = 0;
        int start = 0;
        for (int i = 0; i < n * m; i++) {
            char c;
            scanf(" %c", &c);
            if (c == 'X') walls |= 1ULL << i;
            if (c == 'S') start = i;
            if (c == 'D') door = i;
        }
        int odd = (start / m + start % m + door / m + door % m + t) & 1;
        puts(!odd && search(start, walls, t) ? "YES" : "NO");
    }
    return 0;
}
