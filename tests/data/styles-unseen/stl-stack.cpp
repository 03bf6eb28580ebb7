#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <stack>
using namespace std;

//数据结构课上的迷宫求解，用栈代替递归
struct Box
{
    int i, j;   //位置
    int di;     //下一个要试的方向
};

char mg[8][8];
int foot[8][8];
int H[4] = { -1, 0, 1, 0 };
int V[4] = { 0, 1, 0, -1 };
int n, m, t;
stack<Box> st;

bool mgpath(int xi, int yi, int xe, int ye)
{
    while (!st.empty()) st.pop();
    memset(foot, 0, sizeof(foot));
    Box b;
    b.i = xi; b.j = yi; b.di = 0;
    st.push(b);
    foot[xi][yi] = 1;
    while (!st.empty())
    {
        b = st.top();
        int len = (int)st.size() - 1;
        bool atDoor = (b.i == xe && b.j == ye);
        if (atDoor && len == t) return true;
        if (atDoor || b.di == 4 || len + abs(b.i - xe) + abs(b.j - ye) > t)
        {
            foot[b.i][b.j] = 0;
            st.pop();   //退栈
            continue;
        }
        st.top().di++;
        b.i += H[b.di];
        b.j += V[b.di];
        b.di = 0;
        if (b.i < 0 || b.i >= n || b.j < 0 || b.j >= m) continue;
        if (mg[b.i][b.j] == 'X' || foot[b.i][b.j]) continue;
        foot[b.i][b.j] = 1;
        st.push(b);
    }
    return false;
}

int main()
{
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n != 0)
    {
        int xi = 0, yi = 0, xe = 0, ye = 0, qiang = 0;
        for (int i = 0; i < n; i++)
        {
            scanf("%s", mg[i]);
            for (int j = 0; j < m; j++)
            {
                if (mg[i][j] == 'S') { xi = i; yi = j; }
                if (mg[i][j] == 'D') { xe = i; ye = j; }
                if (mg[i][j] == 'X') qiang++;
            }
        }
        if ((xi + yi + xe + ye + t) % 2 == 1 || n * m - qiang <= t)
            printf("NO\n");
        else
            printf(mgpath(xi, yi, xe, ye) ? "YES\n" : "NO\n");
    }
    return 0;
}
