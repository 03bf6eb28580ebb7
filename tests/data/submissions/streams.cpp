#include <iostream>
#include <string>
#include <algorithm>
using namespace std;
string map[8];
int n, m, time, count, x1, y1, x2, y2;
bool visit[8][8], flag;
int dir[2][4] = {{1, -1, 0, 0}, {0, 0, 1, -1}};

void search(int x, int y, int cnt)
{
    if (flag) return;
    if (cnt == time && map[x][y] == 'D') { flag = true; return; }
    if (cnt >= time) return;
    for (int i = 0; i < 4; i++)
    {
        int xx = x + dir[0][i], yy = y + dir[1][i];
        if (xx >= 0 && xx < n && yy >= 0 && yy < m && map[xx][yy] != 'X' && !visit[xx][yy])
        {
            visit[xx][yy] = true;
            search(xx, yy, cnt + 1);
            visit[xx][yy] = false;
        }
    }
}

int main()
{
    while (cin >> n >> m >> time, n || m || time)
    {
        count = 0;
        for (int i = 0; i < n; i++)
        {
            cin >> map[i];
            for (int j = 0; j < m; j++)
            {
                if (map[i][j] == 'S') x1 = i, y1 = j;
                if (map[i][j] == 'D') x2 = i, y2 = j;
                if (map[i][j] == 'X') count++;
            }
        }
        memset(visit, 0, sizeof(visit));
        flag = false;
        visit[x1][y1] = true;
        if (n * m - count > time && (x1 + y1 + x2 + y2 + time) % 2 == 0) search(x1, y1, 0);
        cout << (flag ? "YES" : "NO") << endl;
    }
    system("pause");
    return 0;
}
