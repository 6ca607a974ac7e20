#include<bits/stdc++.h>
#define F(i,n) for(int i=1;i<=n;++i)
#define endl '\n'
using namespace std;
int n,m,t,a,b,c,d;
char g[9][9];bool v[9][9];
int u[]={1,0,-1,0,1};
bool dfs(int x,int y,int s){
    if(x==c&&y==d)return s==t;
    if(abs(x-c)+abs(y-d)>t-s)return 0;
    v[x][y]=1;
    F(k,4){
        int p=x+u[k-1],q=y+u[k];
        if(p&&q&&p<=n&&q<=m&&!v[p][q]&&g[p][q]!='X')
            if(dfs(p,q,s+1))return 1;
    }
    return 0;
}
signed main(){
    while(cin>>n>>m>>t,n){
        F(i,n)F(j,m){
            cin>>g[i][j];v[i][j]=0;
            if(g[i][j]=='S')a=i,b=j;
            if(g[i][j]=='D')c=i,d=j;
        }
        if((a+b+c+d+t)&1)cout<<"NO"<<endl;
        else cout<<(dfs(a,b,0)?"YES":"NO")<<endl;
    }
}
