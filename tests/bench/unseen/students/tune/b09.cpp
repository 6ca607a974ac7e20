#include <cstdio>
#include <cstring>
#include <algorithm>
#define rep(i,a,b) for(int i=a;i<b;i++)
#define CLR(a) memset(a,0,sizeof(a))
#define pii pair<int,int>
#define fi first
#define se second
using namespace std;
typedef long long ll;
const int dx[]={-1,1,0,0},dy[]={0,0,-1,1};
char mp[12][12];
bool vis[12][12],ans;
int n,m,k;
pii S,D;
void dfs(int x,int y,int d){
	if(ans) return;
	if(d==k){ ans=(mp[x][y]=='D'); return; }
	int h=abs(x-D.fi)+abs(y-D.se);
	if(h>k-d||((k-d-h)&1)) return;
	rep(i,0,4){
		int tx=x+dx[i],ty=y+dy[i];
		if(tx<0||ty<0||tx>=n||ty>=m||vis[tx][ty]||mp[tx][ty]=='X') continue;
		vis[tx][ty]=1;
		dfs(tx,ty,d+1);
		vis[tx][ty]=0;
	}
}
int main(){
	while(~scanf("%d%d%d",&n,&m,&k)&&n){
		rep(i,0,n) scanf("%s",mp[i]);
		rep(i,0,n) rep(j,0,m){
			if(mp[i][j]=='S') S=make_pair(i,j);
			if(mp[i][j]=='D') D=make_pair(i,j);
		}
		CLR(vis); ans=0;
		dfs(S.fi,S.se,0);
		puts(ans?"YES":"NO");
	}
	return 0;
}
