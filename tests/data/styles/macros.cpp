#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
#define REP(i,n) for(int i=0;i<(n);++i)
#define mem(a,b) memset(a,b,sizeof(a))
#define sf scanf
#define pf printf
typedef long long LL;
const int maxn = 10;
const int INF = 0x3f3f3f3f;
const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

char G[maxn][maxn];
bool vis[maxn][maxn];
int n, m, K, sr, sc, er, ec;

bool dfs(int r, int c, int d) {
    if(r == er && c == ec) return d == K;
    if(d + abs(r - er) + abs(c - ec) > K) return false;
    vis[r][c] = true;
    REP(i, 4) {
        int nr = r + dr[i], nc = c + dc[i];
        if(nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if(vis[nr][nc] || G[nr][nc] == 'X') continue;
        if(dfs(nr, nc, d + 1)) return true;
    }
    vis[r][c] = false;
    return false;
}

int main() {
#ifdef LOCAL
    freopen("in.txt", "r", stdin);
#endif
    while(~sf("%d%d%d", &n, &m, &K) && n + m + K) {
        int cnt = 0;
        mem(vis, 0);
        REP(i, n) sf("%s", G[i]);
        REP(i, n) REP(j, m) {
            if(G[i][j] == 'S') sr = i, sc = j;
            if(G[i][j] == 'D') er = i, ec = j;
            if(G[i][j] == '.') cnt++;
        }
        bool ok = cnt + 1 >= K;
        if((sr + sc + er + ec + K) & 1) ok = false;
        pf("%s\n", ok && dfs(sr, sc, 0) ? "YES" : "NO");
    }
    return 0;
}
