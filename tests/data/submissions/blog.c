 1 #include<stdio.h>
 2 #include<string.h>
 3 #include<stdlib.h>
 4 char mp[8][8];//迷宫
 5 int n,m,t,di,dj,escape;
 6 int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
 7 void dfs(int si,int sj,int cnt)
 8 {
 9     int i,temp;
10     if(si>n||sj>m||si<=0||sj<=0) return;//出界
11     if(cnt==t&&si==di&&sj==dj) escape=1;
12     if(escape) return;
13     temp=(t-cnt)-abs(si-di)-abs(sj-dj);
14     if(temp<0||temp&1) return;/* 奇偶剪枝 */
15     for(i=0;i<4;i++)
16     {
17         if(mp[si+dir[i][0]][sj+dir[i][1]]!='X')
18         {
19             mp[si+dir[i][0]][sj+dir[i][1]]='X';
20             dfs(si+dir[i][0],sj+dir[i][1],cnt+1);
21             mp[si+dir[i][0]][sj+dir[i][1]]='.';//回溯
22         }
23     }
24 }
25 int main()
26 {
27     int i,j,si,sj,wall;
28     while(scanf("%d%d%d",&n,&m,&t)&&n)
29     {
30         wall=0;
31         for(i=1;i<=n;i++)
32             for(j=1;j<=m;j++)
33             {
34                 scanf(" %c",&mp[i][j]);
35                 if(mp[i][j]=='S') {si=i;sj=j;}
36                 else if(mp[i][j]=='D') {di=i;dj=j;}
37                 else if(mp[i][j]=='X') wall++;
38             }
39         if(n*m-wall<=t) {printf("NO\n");continue;}
40         escape=0;
41         mp[si][sj]='X';
42         dfs(si,sj,0);
43         if(escape) printf("YES\n");
44         else printf("NO\n");
45     }
46     return 0;
47 }
