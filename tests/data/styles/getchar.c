#include<stdio.h>
#include<stdlib.h>
char maze[9][9];
int N,M,T,Dx,Dy,success;
int go[4][2]={{-1,0},{0,1},{1,0},{0,-1}};
void DFS(int x,int y,int sec)
{
	int k,tx,ty;
	if(x==Dx&&y==Dy&&sec==T)
	{
		success=1;
		return;
	}
	if(sec>=T)
		return;
	for(k=0;k<4;k++)
	{
		tx=x+go[k][0];
		ty=y+go[k][1];
		if(tx>=1&&tx<=N&&ty>=1&&ty<=M&&maze[tx][ty]!='X')
		{
			maze[tx][ty]='X';
			DFS(tx,ty,sec+1);
			maze[tx][ty]='.';
			if(success)
				return;
		}
	}
}
int main()
{
	int i,j,Sx=0,Sy=0,block=0;
	while(scanf("%d %d %d",&N,&M,&T)!=EOF&&(N||M||T))
	{
		getchar();//吃掉回车
		block=0;
		for(i=1;i<=N;i++)
		{
			for(j=1;j<=M;j++)
			{
				scanf("%c",&maze[i][j]);
				if(maze[i][j]=='S')
				{
					Sx=i;
					Sy=j;
				}
				else if(maze[i][j]=='D')
				{
					Dx=i;
					Dy=j;
				}
				else if(maze[i][j]=='X')
					block++;
			}
			getchar();
		}
		success=0;
		maze[Sx][Sy]='X';
		if(N*M-block>T&&(abs(Sx-Dx)+abs(Sy-Dy))%2==T%2)//奇偶性剪枝
			DFS(Sx,Sy,0);
		if(success==1)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
