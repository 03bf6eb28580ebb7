#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int r;
    int c;
} POS;

typedef struct {
    char grid[7][8];
    int n, m, t;
    POS dog, door;
} MAZE;

const POS DIR[4] = { {0, -1}, {-1, 0}, {0, 1}, {1, 0} };

int ReadMaze(MAZE *p);
void Walk(MAZE *p, POS at, int used, int *found);

int main()
{
    MAZE mz;
    int found = 0, free_cells, need;

    scanf("%d%d%d", &mz.n, &mz.m, &mz.t);
    while (mz.n != 0)
    {
        free_cells = ReadMaze(&mz);
        need = abs(mz.dog.r - mz.door.r) + abs(mz.dog.c - mz.door.c);
        found = 0;
        if (need <= mz.t && mz.t <= free_cells && need % 2 == mz.t % 2)
            Walk(&mz, mz.dog, 0, &found);
        printf("%s\n", found ? "YES" : "NO");
        scanf("%d%d%d", &mz.n, &mz.m, &mz.t);
    }
    return 0;
}

/* 读入迷宫，返回可以走的格子数 */
int ReadMaze(MAZE *p)
{
    int r, c, k = 0;
    for (r = 0; r < p->n; r++)
    {
        scanf("%s", p->grid[r]);
        for (c = 0; c < p->m; c++)
        {
            if (p->grid[r][c] == 'S') { p->dog.r = r; p->dog.c = c; }
            if (p->grid[r][c] == 'D') { p->door.r = r; p->door.c = c; }
            if (p->grid[r][c] == '.' || p->grid[r][c] == 'D') k++;
        }
    }
    return k;
}

void Walk(MAZE *p, POS at, int used, int *found)
{
    int d;
    POS to;
    if (used >= p->t) return;
    for (d = 0; d < 4 && !*found; d++)
    {
        to.r = at.r + DIR[d].r;
        to.c = at.c + DIR[d].c;
        if (to.r < 0 || to.r >= p->n || to.c < 0 || to.c >= p->m) continue;
        if (p->grid[to.r][to.c] == 'D' && used + 1 == p->t)
            *found = 1;
        if (p->grid[to.r][to.c] == '.')
        {
            p->grid[to.r][to.c] = 'o';
            Walk(p, to, used + 1, found);
            p->grid[to.r][to.c] = '.';
        }
    }
}
