#include<iostream>
#include<cstring>
#include<cmath>
using namespace std;
int n,m,t;
int zx,zy;
char tu[11][11];
int bj[11][11];
bool ok;
int xx[5]={0,1,-1,0,0};
int yy[5]={0,0,0,1,-1};
void dfs(int x,int y,int k)
{
	if(ok==true) return;
	if(x==zx&&y==zy)
	{
		if(k==t) ok=true;
		return;
	}
	if(t-k<abs(zx-x)+abs(zy-y)) return;
	for(int i=1;i<=4;i++)
	{
		int x0=x+xx[i];
		int y0=y+yy[i];
		if(x0>=1&&x0<=n&&y0>=1&&y0<=m&&bj[x0][y0]==0&&tu[x0][y0]!='X')
		{
			bj[x0][y0]=1;
			dfs(x0,y0,k+1);
			bj[x0][y0]==0;
		}
	}
}
int main()
{
	int qx,qy;
	while(cin>>n>>m>>t)
	{
		if(n==0&&m==0&&t==0) return 0;
		memset(bj,0,sizeof(bj));
		for(int i=1;i<=n;i++)
		{
			for(int j=1;j<=m;j++)
			{
				cin>>tu[i][j];
				if(tu[i][j]=='S') qx=i,qy=j;
				if(tu[i][j]=='D') zx=i,zy=j;
			}
		}
		ok=false;
		bj[qx][qy]=1;
		if((qx+qy+zx+zy)%2==t%2) dfs(qx,qy,0);
		if(ok==true) cout<<"YES"<<endl;
		else cout<<"NO"<<endl;
	}
	return 0;
}
