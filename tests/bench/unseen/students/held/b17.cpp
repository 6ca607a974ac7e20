#include<iostream>
#include<string.h>
#include<stdlib.h>
using namespace std;
char ditu[10][10];
int visit[10][10];
int fang[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
int n,m,t,flag;
int sx,sy,ex,ey,nx,ny;
void dfs(int x,int y,int sum)
{
	if(x==ex&&y==ey&&sum==t)
		flag=1;
	if(flag==1)
		return ;
	if(abs(x-ex)+abs(y-ey)>t-sum)
		return ;
	for(int i=0;i<4;i++)
	{
		nx=x+fang[i][0];
		ny=y+fang[i][1];
		if(nx>=0&&nx<n&&ny>=0&&ny<m&&ditu[nx][ny]!='X'&&visit[nx][ny]==0)
		{
			visit[nx][ny]=1;
			dfs(nx,ny,sum+1);
			visit[nx][ny]=0;
		}
	}
}
int main()
{
	while(cin>>n>>m>>t&&n+m+t!=0)
	{
		int i,j;
		for(i=0;i<n;i++)
			for(j=0;j<m;j++)
			{
				cin>>ditu[i][j];
				if(ditu[i][j]=='S')
				{sx=i;sy=j;}
				else if(ditu[i][j]=='D')
				{ex=i;ey=j;}
			}
		memset(visit,0,sizeof(visit));
		flag=0;
		visit[sx][sy]=1;
		if((t-abs(sx-ex)-abs(sy-ey))%2==0)
			dfs(sx,sy,0);
		if(flag==1)
			cout<<"YES"<<endl;
		else
			cout<<"NO"<<endl;
	}
	return 0;
}
