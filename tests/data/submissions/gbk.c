#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char mp[8][8];//ÃÔ¹¬
int n,m,t,di,dj,escape;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
void dfs(int si,int sj,int cnt)
{
    int i,temp;
    if(si>n||sj>m||si<=0||sj<=0) return;//³ö½ç
    if(cnt==t&&si==di&&sj==dj) escape=1;
    if(escape) return;
    temp=(t-cnt)-abs(si-di)-abs(sj-dj);
    if(temp<0||temp&1) return;/* ÆæÅ¼¼ôÖ¦ */
    for(i=0;i<4;i++)
    {
        if(mp[si+dir[i][0]][sj+dir[i][1]]!='X')
        {
            mp[si+dir[i][0]][sj+dir[i][1]]='X';
            dfs(si+dir[i][0],sj+dir[i][1],cnt+1);
            mp[si+dir[i][0]][sj+dir[i][1]]='.';//»ØËÝ
        }
    }
}
int main()
{
    int i,j,si,sj,wall;
    while(scanf("%d%d%d",&n,&m,&t)&&n)
    {
        wall=0;
        for(i=1;i<=n;i++)
            for(j=1;j<=m;j++)
            {
                scanf(" %c",&mp[i][j]);
                if(mp[i][j]=='S') {si=i;sj=j;}
                else if(mp[i][j]=='D') {di=i;dj=j;}
                else if(mp[i][j]=='X') wall++;
            }
        if(n*m-wall<=t) {printf("NO\n");continue;}
        escape=0;
        mp[si][sj]='X';
        dfs(si,sj,0);
        if(escape) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
