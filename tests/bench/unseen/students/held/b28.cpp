#include <iostream>
#include <cstdio>
#include <cstring>
#include <cstdlib>
using namespace std;
#define MAXN 10
#define IN(x,y) ((x)>=0&&(x)<n&&(y)>=0&&(y)<m)
char G[MAXN][MAXN];
bool V[MAXN][MAXN];
int n,m,t,res;
int dx[4]={1,-1,0,0},dy[4]={0,0,1,-1};
void solve(int x,int y,int c)
{
    //cout<<x<<" "<<y<<" "<<c<<endl;
    if(c==t||G[x][y]=='D')
    {
        res|=(c==t&&G[x][y]=='D');
        return;
    }
    V[x][y]=true;
    for(int i=0;i<4&&!res;i++)
        if(IN(x+dx[i],y+dy[i])&&!V[x+dx[i]][y+dy[i]]&&G[x+dx[i]][y+dy[i]]!='X')
            solve(x+dx[i],y+dy[i],c+1);
    V[x][y]=false;
}
int main()
{
    while(scanf("%d%d%d",&n,&m,&t)!=EOF&&n)
    {
        int a,b,c,d;
        for(int i=0;i<n;i++)
        {
            scanf("%s",G[i]);
            for(int j=0;j<m;j++)
            {
                if(G[i][j]=='S') a=i,b=j;
                if(G[i][j]=='D') c=i,d=j;
            }
        }
        int dis=abs(a-c)+abs(b-d);
        res=0;
        if(dis<=t&&(t-dis)%2==0)
        {
            cout<<dis<<endl;
            solve(a,b,0);
        }
        puts(res?"YES":"NO");
    }
    return 0;
}
