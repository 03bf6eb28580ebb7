#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
char mg[10][10];
int book[10][10];
int n,m,t;
int step;//当前走了几步
int endx,endy;
bool can;
int nxt[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
void dfs(int x,int y){
	if(can)return;
	if(x==endx&&y==endy){
		if(step==t)can=true;
		return;
	}
	int d=abs(endx-x)+abs(endy-y);
	if(d>t-step)return;
	if((t-step-d)%2!=0)return;//奇偶剪枝
	for(int k=0;k<=3;k++){
		int tx=x+nxt[k][0];
		int ty=y+nxt[k][1];
		if(tx<1||tx>n||ty<1||ty>m)continue;
		if(mg[tx][ty]!='X'&&book[tx][ty]==0){
			book[tx][ty]=1;
			step++;
			dfs(tx,ty);
			step--;
			book[tx][ty]=0;//回溯
		}
	}
}
int main(){
	while(cin>>n>>m>>t){
		if(n==0)break;
		int startx=0,starty=0,road=0;
		for(int i=1;i<=n;i++){
			for(int j=1;j<=m;j++){
				cin>>mg[i][j];
				if(mg[i][j]=='S'){
					startx=i;starty=j;
				}
				if(mg[i][j]=='D'){
					endx=i;endy=j;
				}
				if(mg[i][j]!='X')road++;
			}
		}
		memset(book,0,sizeof(book));
		can=false;
		step=0;
		book[startx][starty]=1;
		if(road>t)dfs(startx,starty);
		if(can)cout<<"YES"<<endl;
		else cout<<"NO"<<endl;
	}
	return 0;
}
