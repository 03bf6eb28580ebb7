#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;i++)
#define CLR(x) memset(x,0,sizeof x)
#define fi first
#define se second
#define endl '\n'
using namespace std;
typedef pair<int,int> PII;
const int N=12;
int n,m,T,ans;
int tim[N][N];//第几个到达，0表示没走过
char s[N][N];
PII st,ed;
int dx[]={0,1,-1,0,0},dy[]={0,0,0,1,-1};
inline int dist(PII a,PII b){return abs(a.fi-b.fi)+abs(a.se-b.se);}
inline bool out(int x,int y){return x<1||y<1||x>n||y>m;}
void init()
{
	CLR(tim);
	ans=0;
}
void dfs(PII u)
{
	int left=T-(tim[u.fi][u.se]-1);
	if(u==ed){ans|=!left;return;}
	if(left<dist(u,ed)) return;
	rep(i,1,4)
	{
		int x=u.fi+dx[i],y=u.se+dy[i];
		if(out(x,y)||s[x][y]=='X'||tim[x][y]) continue;
		tim[x][y]=tim[u.fi][u.se]+1;
		dfs({x,y});
		tim[x][y]=0;
		if(ans) return;
	}
}
void solve()
{
	init();
	int tot=0;
	rep(i,1,n) scanf("%s",s[i]+1);
	rep(i,1,n) rep(j,1,m)
	{
		if(s[i][j]=='S') st={i,j};
		if(s[i][j]=='D') ed={i,j};
		tot+=s[i][j]!='X';
	}
	tim[st.fi][st.se]=1;
	if(tot>T&&(T-dist(st,ed))%2==0) dfs(st);
	puts(ans?"YES":"NO");
}
signed main()
{
	while(scanf("%d%d%d",&n,&m,&T)==3&&n) solve();
	return 0;
}
