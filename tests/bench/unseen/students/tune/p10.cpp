/*
把地图看成
0 1 0 1 0
1 0 1 0 1
0 1 0 1 0
同色之间要走偶数步，异色之间要走奇数步
*/
#include <stdio.h>
#include <string.h>
int n,m,t;
char g[7][8];
bool hash[7][7],done;
int mov[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
int color(int x,int y)
{
    return (x*m+y)%2;
}
void search(int x,int y,int k)
{
    if(g[x][y]=='D'||k==t)
    {
        if(g[x][y]=='D'&&k==t) done=true;
        return;
    }
    hash[x][y]=true;
    for(int i=0;i<4&&!done;i++)
    {
        int a=x+mov[i][0],b=y+mov[i][1];
        if(a>=0&&a<n&&b>=0&&b<m&&g[a][b]!='X'&&!hash[a][b])
            search(a,b,k+1);
    }
    hash[x][y]=false;
}
int main()
{
    int i,j,sx,sy,c1,c2;
    while(scanf("%d%d%d",&n,&m,&t),n+m+t)
    {
        for(i=0;i<n;i++)
        {
            scanf("%s",g[i]);
            for(j=0;j<m;j++)
            {
                if(g[i][j]=='S') sx=i,sy=j,c1=color(i,j);
                if(g[i][j]=='D') c2=color(i,j);
            }
        }
        done=false;
        if((c1^c2)==t%2) search(sx,sy,0);
        puts(done?"YES":"NO");
    }
    return 0;
}
