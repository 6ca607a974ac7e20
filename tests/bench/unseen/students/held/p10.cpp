#include<iostream>
#include<string>
using namespace std;
string s[7];
int n,m,t;
int dx[4]={-1,1,0,0},dy[4]={0,0,-1,1};
bool dfs(int x,int y,int left)
{
    for(int i=0;i<4;i++)
    {
        int a=x+dx[i],b=y+dy[i];
        if(a<0||a>=n||b<0||b>=m)continue;
        if(s[a][b]=='D'&&left==1)return true;//最后一步正好踩到门
        if(s[a][b]=='.'&&left>1)
        {
            s[a][b]='X';
            if(dfs(a,b,left-1))return true;
            s[a][b]='.';
        }
    }
    return false;
}
int main()
{
    int sx,sy,ex,ey;
    while(cin>>n>>m>>t,n&&m&&t)
    {
        for(int i=0;i<n;i++)
        {
            cin>>s[i];
            for(int j=0;j<m;j++)
                if(s[i][j]=='S'){sx=i;sy=j;}
                else if(s[i][j]=='D'){ex=i;ey=j;}
        }
        int d=(ex-sx)+(ey-sy);
        if(d%2!=t%2)//奇偶剪枝，不加会超时
            cout<<"NO"<<endl;
        else
            cout<<(dfs(sx,sy,t)?"YES":"NO")<<endl;
    }
    return 0;
}
