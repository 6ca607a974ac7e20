#include<iostream>
#include<stdio.h>
#include<math.h>
using namespace std;
int n,m,t;
int endx,endy;
int flag;
char Map[15][15];
int dir[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
int judge(int x,int y)
{
	if(x>=0&&x<n&&y>=0&&y<m&&Map[x][y]!='X')
		return 1;
	return 0;
}
void dfs(int x,int y,int cnt)
{
	if(flag)
		return;
	if(x==endx&&y==endy&&cnt==t)
	{
		flag=1;
		return;
	}
	if(cnt>=t)
		return;
	for(int i=0;i<4;i++)
	{
		if(judge(x+dir[i][0],y+dir[i][1]))
		{
			Map[x+dir[i][0]][y+dir[i][1]]='X';
			dfs(x+dir[i][0],y+dir[i][1],cnt+1);
			Map[x+dir[i][0]][y+dir[i][1]]='.';
		}
	}
}
int main()
{
	int i,j,t,stax,stay;
	while(cin>>n>>m>>t&&n&&m&&t)
	{
		for(i=0;i<n;i++)
		{
			cin>>Map[i];
			for(j=0;j<m;j++)
			{
				if(Map[i][j]=='S')
					stax=i,stay=j;
				if(Map[i][j]=='D')
					endx=i,endy=j;
			}
		}
		flag=0;
		Map[stax][stay]='X';
		if((t+stax+stay+endx+endy)%2==0)
			dfs(stax,stay,0);
		if(flag)
			cout<<"YES"<<endl;
		else
			cout<<"NO"<<endl;
	}
	return 0;
}
