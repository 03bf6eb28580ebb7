#include<iostream>
#include<string.h>
using namespace std;
// 把地图看成 0 1 相间的棋盘
// 同色要走偶数步，异色要走奇数步
char ch[8][8];
int used[8][8];
int n,m,t,res;
int fx[4]={0,0,-1,1},fy[4]={-1,1,0,0};
int color(int x,int y)
{
    return (x+y)%2;
}
void dfs(int x,int y,int now)
{
    if(now==t)
    {
        if(ch[x][y]=='D') res=1;
        return ;
    }
    if(ch[x][y]=='D') return ;
    for(int i=0;i<4;i++)
    {
        int xx=x+fx[i],yy=y+fy[i];
        if(xx>0&&xx<=n&&yy>0&&yy<=m)
        {
            if(!used[xx][yy])
            {
                used[xx][yy]=1;
                dfs(xx,yy,now+1);
                if(res) return ;
                used[xx][yy]=0;
            }
        }
    }
}
int main()
{
    int x1=0,y1=0,x2=0,y2=0;
    while(cin>>n>>m>>t,n||m||t)
    {
        int sum=0;
        memset(used,0,sizeof used);
        for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++)
        {
            cin>>ch[i][j];
            if(ch[i][j]=='S') x1=i,y1=j,used[i][j]=1;
            else if(ch[i][j]=='X') used[i][j]=1;
            else sum++;
            if(ch[i][j]=='D') x2=i,y2=j;
        }
        int same=(color(x1,y1)==color(x2,y2));
        if((same&&t%2==1)||(!same&&t%2==0)||sum<t)
        {
            cout<<"NO\n";
            continue;
        }
        res=0;
        dfs(x1,y1,0);
        if(res) cout<<"YES\n";
        else cout<<"NO\n";
    }
    //system("pause");
    return 0;
}
