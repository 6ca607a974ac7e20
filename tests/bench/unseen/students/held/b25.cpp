#include<iostream>
using namespace std;
char map[10][10];
int n,m,t;
int begin[2],end[2];
int count;
int tab[4][2]={-1,0,1,0,0,-1,0,1};
int jdz(int a){return a>0?a:-a;}
void dfs(int x,int y,int p)
{
    if(x<1||x>m||y<1||y>n) return;
    if(map[x][y]=='X'||count>0) return;
    if(x==end[0]&&y==end[1])
    {
        if(p==t) count++;
        return;
    }
    int q=t-p-jdz(x-end[0])-jdz(y-end[1]);
    if(q<0||q%2) return;
    map[x][y]='X';
    for(int i=0;i<4;i++)
        dfs(x+tab[i][0],y+tab[i][1],p+1);
    map[x][y]='.';
}
int main()
{
    int i,j;
    while(cin>>n>>m>>t&&t)
    {
        memset(map,'X',sizeof(map));
        for(i=1;i<=n;i++)
        for(j=1;j<=m;j++)
        {
            cin>>map[i][j];
            if(map[i][j]=='S') begin[0]=i,begin[1]=j;
            if(map[i][j]=='D') end[0]=i,end[1]=j;
        }
        count=0;
        dfs(begin[0],begin[1],0);
        cout<<(count?"YES":"NO")<<endl;
    }
    return 0;
}
