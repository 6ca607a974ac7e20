#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define ID(x,y) ((x)*m+(y))
#define pb push_back
typedef long long ll;
int n,m,k,S,D;
char s[8][8];
vector<int> G[40];
inline int dis(int u,int v){return abs(u/m-v/m)+abs(u%m-v%m);}
inline void add(int u,int v){G[u].pb(v);G[v].pb(u);}
bool dfs(int u,int d,ll st){
  if(u==D||d==k) return u==D&&d==k;
  if(d+dis(u,D)>k) return 0;
  for(int v:G[u]) if(!(st>>v&1)&&dfs(v,d+1,st|1LL<<v)) return 1;
  return 0;
}
int main(){
  while(~scanf("%d%d%d",&n,&m,&k)&&n+m+k){
    rep(i,0,n) scanf("%s",s[i]);
    rep(i,0,n*m) G[i].clear();
    int tot=0;
    rep(i,0,n) rep(j,0,m){
      if(s[i][j]=='X') continue;
      ++tot;
      if(s[i][j]=='S') S=ID(i,j);
      if(s[i][j]=='D') D=ID(i,j);
      if(i&&s[i-1][j]!='X') add(ID(i,j),ID(i-1,j));
      if(j&&s[i][j-1]!='X') add(ID(i,j),ID(i,j-1));
    }
    bool ans=k<tot&&!((dis(S,D)^k)&1)&&dfs(S,0,1LL<<S);
    puts(ans?"YES":"NO");
  }
}
