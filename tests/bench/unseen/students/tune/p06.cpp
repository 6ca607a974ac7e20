#include <iostream>
#include <cstdio>
#include <cstring>
#include <string>
#include <queue>
#include <vector>
#include <algorithm>
#define INF 0x3f3f3f3f
#define mem(a,b) memset(a,b,sizeof(a))
using namespace std;
const int maxn=15;
string mp[maxn];
int vis[maxn][maxn];
int nxt[4][2]={1,0,0,1,-1,0,0,-1};
int n,m,k,flag;
struct node{int x,y;}st,ed;
void dfs(node u,int dep)
{
    if(flag||dep>k) return;
    if(u.x==ed.x&&u.y==ed.y)
    {
        flag=dep==k;
        return;
    }
    if((k-dep+abs(u.x-ed.x)+abs(u.y-ed.y))&1) return;   //剪枝二
    vis[u.x][u.y]=1;
    for(int i=0;i<4;i++)
    {
        node v;
        v.x=u.x+nxt[i][0];
        v.y=u.y+nxt[i][1];
        if(v.x<0||v.y<0||v.x>=n||v.y>=m) continue;
        if(!vis[v.x][v.y]&&mp[v.x][v.y]!='X') dfs(v,dep+1);
    }
    vis[u.x][u.y]=0;
}
int main()
{
    //freopen("in.txt","r",stdin);
    while(cin>>n>>m>>k&&n)
    {
        int num=0;
        for(int i=0;i<n;i++)
        {
            cin>>mp[i];
            for(int j=0;j<m;j++)
            {
                if(mp[i][j]=='S') st.x=i,st.y=j;
                else if(mp[i][j]=='D') ed.x=i,ed.y=j;
                else if(mp[i][j]=='.') num++;
            }
        }
        if(n*m-num<=k)   //剪枝一
        {
            cout<<"NO"<<endl;
            continue;
        }
        mem(vis,0);
        flag=0;
        dfs(st,0);
        cout<<(flag?"YES":"NO")<<endl;
    }
    return 0;
}
