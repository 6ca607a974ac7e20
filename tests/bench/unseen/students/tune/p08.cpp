#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
char c[10][10];
int n,m,t,x2,y2;
int f[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
bool dfs(int x,int y,int s)
{
	int d=abs(x-x2)+abs(y-y2);
	if(d==0) return s==t;
	if(d>t-s||(t-s-d)%2) return false;
	for(int i=0;i<4;i++)
	{
		int p=x+f[i][0],q=y+f[i][1];
		if(c[p][q]=='.'||c[p][q]=='D')//下标从1开始，只走空地和门
		{
			char o=c[p][q];
			c[p][q]='X';
			bool r=dfs(p,q,s+1);
			c[p][q]=o;
			if(r) return true;
		}
	}
	return false;
}
int main()
{
	while(cin>>n>>m>>t)
	{
		if(n==0&&m==0&&t==0) break;
		int x=0,y=0;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
			{
				cin>>c[i][j];
				if(c[i][j]=='S'){x=i;y=j;}
				if(c[i][j]=='D'){x2=i;y2=j;}
			}
		if(dfs(x,y,0)) cout<<"YES"<<endl;
		else cout<<"NO"<<endl;
	}
	return 0;
}
