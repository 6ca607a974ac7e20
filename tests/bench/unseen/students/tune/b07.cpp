#include<iostream>
#include<cstdlib>
using namespace std;
char a[9][9];
int n,m,t,bx,by,ex,ey;
bool f;
int X[]={0,0,1,-1};
int Y[]={1,-1,0,0};
void DFS(int x,int y,int num)
{
    if(x==ex&&y==ey&&num==t){f=true;return;}
    int tmp=t-num-abs(ex-x)-abs(ey-y);
    if(tmp<0||tmp%2==1)return;
    for(int i=0;i<4&&!f;i++)
    {
        int u=x+X[i],v=y+Y[i];
        if(u<1||v<1||u>n||v>m||a[u][v]=='X')continue;
        a[u][v]='X';DFS(u,v,num+1);a[u][v]='.';
    }
}
int main()
{
    int qiang=0;
    while(cin>>n>>m>>t)
    {
        if(n+m+t==0)break;
        f=false;
        for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++)
        {
            cin>>a[i][j];
            if(a[i][j]=='X')qiang++;
            if(a[i][j]=='S'){bx=i;by=j;a[i][j]='X';}
            if(a[i][j]=='D'){ex=i;ey=j;}
        }
        if(n*m-qiang>t)DFS(bx,by,0);
        if(f)cout<<"YES"<<endl;
        else cout<<"NO"<<endl;
    }
    return 0;
}
