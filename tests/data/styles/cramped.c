#include<stdio.h>
#include<stdlib.h>
int n,m,t,f,a,b,c,d,w,i,j;char s[9][9];
int X[]={1,-1,0,0},Y[]={0,0,1,-1};
void g(int x,int y,int k){
int i;
if(x==c&&y==d){if(k==t)f=1;return;}
if(abs(x-c)+abs(y-d)>t-k)return;
for(i=0;i<4&&!f;i++){int p=x+X[i],q=y+Y[i];
if(p<0||q<0||p>=n||q>=m||s[p][q]=='X')continue;
s[p][q]='X';g(p,q,k+1);s[p][q]='.';}
}
int main(){
while(scanf("%d%d%d",&n,&m,&t)>0&&n){
f=w=0;
for(i=0;i<n;i++)for(j=0;j<m;j++){scanf(" %c",&s[i][j]);
if(s[i][j]=='S')a=i,b=j,s[i][j]='X';
if(s[i][j]=='D')c=i,d=j;
if(s[i][j]=='.')w++;}
if(w+1>=t&&(a+b+c+d+t)%2==0)g(a,b,0);
puts(f?"YES":"NO");}
return 0;}
