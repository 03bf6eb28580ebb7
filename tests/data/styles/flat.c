#include <stdio.h>
#include <stdlib.h>

static char cell[64];
static int height, width, goal;

static int gap(int from, int to)
{
    return abs(from / width - to / width) + abs(from % width - to % width);
}

static int escape(int pos, int ticks)
{
    int ok = 0;

    if (cell[pos] == 'X' || cell[pos] == '#')
        return 0;
    if (pos == goal)
        return ticks == 0;
    if (gap(pos, goal) > ticks)
        return 0;

    cell[pos] = '#';
    if (pos >= width)
        ok = escape(pos - width, ticks - 1);
    if (!ok && pos + width < height * width)
        ok = escape(pos + width, ticks - 1);
    if (!ok && pos % width != 0)
        ok = escape(pos - 1, ticks - 1);
    if (!ok && pos % width != width - 1)
        ok = escape(pos + 1, ticks - 1);
    cell[pos] = '.';

    return ok;
}

int main(void)
{
    int ticks;

    while (scanf("%d %d %d", &height, &width, &ticks) == 3 && height > 0) {
        int k, dog = 0, walls = 0;

        for (k = 0; k < height; ++k)
            scanf("%s", cell + k * width);

        for (k = 0; k < height * width; ++k) {
            if (cell[k] == 'S')
                dog = k;
            else if (cell[k] == 'D')
                goal = k;
            else if (cell[k] == 'X')
                ++walls;
        }

        if (ticks >= height * width - walls || (gap(dog, goal) ^ ticks) & 1)
            puts("NO");
        else
            puts(escape(dog, ticks) ? "YES" : "NO");
    }
    return 0;
}
