#include <cstdio>
#include <cstring>
#include <cmath>
using namespace std;
struct Point { int x, y, t; } start, end;
char maze[8][8];
bool vis[8][8];
int N, M, T;
int move[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool legal(const Point &p)
{
    if (p.x < 0 || p.x >= N || p.y < 0 || p.y >= M) return false;
    return maze[p.x][p.y] != 'X' && !vis[p.x][p.y];
}

void dfs(Point now, bool &escaped)
{
    if (now.x == end.x && now.y == end.y) {
        if (now.t == T) escaped = true;
        return;
    }
    int spare = T - now.t - (int)fabs(now.x - end.x) - (int)fabs(now.y - end.y);
    if (spare < 0 || spare & 1) return;
    for (int i = 0; i < 4; i++) {
        Point next = {now.x + move[i][0], now.y + move[i][1], now.t + 1};
        if (!legal(next)) continue;
        vis[next.x][next.y] = true;
        dfs(next, escaped);
        if (escaped) return;
        vis[next.x][next.y] = false;
    }
}

int main()
{
    while (scanf("%d%d%d", &N, &M, &T) != EOF) {
        if (!N && !M && !T) break;
        memset(vis, false, sizeof(vis));
        for (int i = 0; i < N; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < M; j++) {
                if (maze[i][j] == 'S') start.x = i, start.y = j;
                if (maze[i][j] == 'D') end.x = i, end.y = j;
            }
        }
        bool escaped = false;
        vis[start.x][start.y] = true;
        dfs(start, escaped);
        printf(escaped ? "YES\n" : "NO\n");
    }
    return 0;
}
