#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, t;
    while (cin >> n >> m >> t && n) {
        vector<string> g(n);
        for (auto &row : g) cin >> row;
        vector<vector<bool>> seen(n, vector<bool>(m));
        pair<int, int> s, d;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') s = {i, j};
                if (g[i][j] == 'D') d = {i, j};
            }
        function<bool(pair<int, int>, int)> dfs = [&](pair<int, int> p, int left) {
            int x = p.first, y = p.second;
            if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X' || seen[x][y]) return false;
            if (p == d) return left == 0;

            int spare = left - abs(x - d.first) - abs(y - d.second);
            if (spare < 0 || spare % 2) return false;
            seen[x][y] = true;
            for (auto q : {make_pair(x + 1, y), make_pair(x - 1, y), make_pair(x, y + 1), make_pair(x, y - 1)})
                if (dfs(q, left - 1)) return true;
            seen[x][y] = false;
            return false;
        };
        cout << (dfs(s, t) ? "YES" : "NO") << '\n';
    }
}
