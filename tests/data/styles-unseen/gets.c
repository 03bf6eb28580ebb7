#include "stdio.h"
#include "string.h"
#include "stdlib.h"

char str[10][20];
int  row,col,ans;
int  doorx,doory;

void search(int x,int y,int remain)
{
   char old;
   int  dis;
   if( ans ) return ;
   if( x<0 || x>=row || y<0 || y>=col ) return ;
   if( str[x][y]=='X' ) return ;
   if( str[x][y]=='D' )
   {
      if( remain==0 ) ans=1;
      return ;
   }
   dis=abs(x-doorx)+abs(y-doory);
   if( dis>remain || (remain-dis)%2 ) return ;
   old=str[x][y];
   str[x][y]='X';
   search(x+1,y,remain-1);
   search(x-1,y,remain-1);
   search(x,y+1,remain-1);
   search(x,y-1,remain-1);
   str[x][y]=old;
}

int main()
{
   int i,j,limit,x=0,y=0,empty;
   char tail[20];
   while( scanf("%d%d%d",&row,&col,&limit)==3 )
   {
      if( !row && !col && !limit ) break;
      gets(tail);
      empty=0;
      for( i=0;i<row;i++ )
      {
         gets(str[i]);
         for( j=0;j<col;j++ )
         {
            switch( str[i][j] )
            {
               case 'S': x=i; y=j; break;
               case 'D': doorx=i; doory=j; empty++; break;
               case '.': empty++; break;
            }
         }
      }
      ans=0;
      if( empty>=limit ) search(x,y,limit);
      puts( ans ? "YES" : "NO" );
   }
   return 0;
}
