#include<iostream>
#include<queue>
#include<cstring>
#include<cstdlib>
using namespace std;
struct node
{
    int x,y,step;
};
queue<node> Q;
char mp[10][10];
bool vis[10][10];
int n,m,t,ex,ey;
bool flag;
int dir[4][2]={{1,0},{0,1},{-1,0},{0,-1}};
void dfs(node now)
{
    if(now.x==ex&&now.y==ey)
    {
        if(now.step==t) flag=true;
        return;
    }
    int k=t-now.step-abs(now.x-ex)-abs(now.y-ey);
    if(k<0||k%2) return;
    vis[now.x][now.y]=true;
    for(int i=0;i<4;i++)
    {
        node nx={now.x+dir[i][0],now.y+dir[i][1],now.step+1};
        if(nx.x>=0&&nx.x<n&&nx.y>=0&&nx.y<m&&mp[nx.x][nx.y]!='X'&&!vis[nx.x][nx.y])
            Q.push(nx);
    }
    while(!Q.empty()&&!flag)
    {
        node p=Q.front();
        Q.pop();
        dfs(p);
    }
    vis[now.x][now.y]=false;
}
int main()
{
    while(cin>>n>>m>>t&&n)
    {
        node s;
        for(int i=0;i<n;i++)
            for(int j=0;j<m;j++)
            {
                cin>>mp[i][j];
                if(mp[i][j]=='S') s.x=i,s.y=j,s.step=0;
                if(mp[i][j]=='D') ex=i,ey=j;
            }
        while(!Q.empty()) Q.pop();
        memset(vis,0,sizeof(vis));
        flag=false;
        dfs(s);
        cout<<(flag?"YES":"NO")<<endl;
    }
    return 0;
}
