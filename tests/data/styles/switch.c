#include<stdio.h>
#include<string.h>
int map[8][8];      /* 0墙 1路 2门 */
int n,m,t,yes;
void run(int h,int l,int c)
{
  int i,a,b;
  if(map[h][l]==2)
  {
    if(c==t) { yes=1; printf("YES\n"); }
    return;
  }
  if(c>=t) return;
  map[h][l]=0;
  for(i=1;i<=4;i++)
  {
    a=h; b=l;
    switch(i)
    {
      case 1: a--; break;
      case 2: b++; break;
      case 3: a++; break;
      case 4: b--; break;
    }
    if(map[a][b]!=0) run(a,b,c+1);
    if(yes==1) return;
  }
  map[h][l]=1;
}
int main()
{
  int i,j,h=0,l=0,jo,lu;
  int ch;
  while(scanf("%d%d%d",&n,&m,&t)!=EOF)
  {
    if(n==0&&m==0&&t==0) return 0;
    memset(map,0,sizeof(map));
    yes=0; jo=t; lu=0;
    for(i=1;i<=n;i++)
     for(j=1;j<=m;j++)
     {
       ch=getchar();
       while(ch==' '||ch=='\n'||ch=='\r') ch=getchar();
       if(ch=='X') map[i][j]=0;
       if(ch=='.') { map[i][j]=1; lu++; }
       if(ch=='D') { map[i][j]=2; lu++; jo+=i+j; }
       if(ch=='S') { h=i; l=j; map[i][j]=1; jo+=i+j; }
     }
    if(jo%2==0&&lu>=t) run(h,l,0);
    if(yes==0) printf("NO\n");
  }
  return 0;
}
