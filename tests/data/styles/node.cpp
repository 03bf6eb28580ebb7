#include <iostream>
#include <stdio.h>
#include <string.h>
#include <stdlib.h>
using namespace std;

struct node
{
    int x,y;
    int time;
} s,e;

char Map[10][10];
bool mark[10][10];
int to[4][2]= {1,0,-1,0,0,1,0,-1};
int n,m,t,flag;

bool check(int x,int y)
{
    if(x<0 || y<0 || x>=n || y>=m)
        return false;
    if(Map[x][y]=='X' || mark[x][y])
        return false;
    return true;
}

void dfs(node cur)
{
    if(cur.x==e.x && cur.y==e.y && cur.time==t)
    {
        flag = 1;
        return;
    }
    int rest = t-cur.time-abs(cur.x-e.x)-abs(cur.y-e.y);
    if(rest<0 || rest&1)
        return;
    for(int i = 0; i<4; i++)
    {
        node nt = cur;
        nt.x += to[i][0];
        nt.y += to[i][1];
        nt.time++;
        if(check(nt.x,nt.y))
        {
            mark[nt.x][nt.y] = true;
            dfs(nt);
            if(flag) return;
            mark[nt.x][nt.y] = false;
        }
    }
}

int main()
{
    while(~scanf("%d%d%d",&n,&m,&t) && n+m+t)
    {
        int wall = 0;
        for(int i = 0; i<n; i++)
        {
            scanf("%s",Map[i]);
            for(int j = 0; j<m; j++)
            {
                if(Map[i][j]=='S')
                {
                    s.x = i;
                    s.y = j;
                }
                else if(Map[i][j]=='D')
                {
                    e.x = i;
                    e.y = j;
                }
                else if(Map[i][j]=='X')
                    wall++;
            }
        }
        if(t>=n*m-wall)
        {
            cout << "NO" << endl;
            continue;
        }
        memset(mark,false,sizeof(mark));
        flag = 0;
        s.time = 0;
        mark[s.x][s.y] = true;
        dfs(s);
        if(flag)
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
    }
    return 0;
}
