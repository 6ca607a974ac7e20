//深搜+剪枝  46MS
#include<iostream>
#include<cmath>
#include<cstdlib>
using namespace std;
char maze[9][9];
int n,m,t,di,dj;
bool out;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
void dfs(int i,int j,int cost)
{
	if(i==di&&j==dj&&cost==t)//到达出口
	{
		out=true;
		return;
	}
	int rest=(t-cost)-abs(i-di)-abs(j-dj);
	if(rest<0||rest%2)return;//奇偶剪枝
	for(int k=0;k<4&&!out;k++)
	{
		int a=i+dir[k][0],b=j+dir[k][1];
		if(a<1||a>n||b<1||b>m)continue;
		if(maze[a][b]=='.')
		{
			maze[a][b]='X';
			dfs(a,b,cost+1);
			maze[a][b]='.';//恢复现场
		}
		else if(maze[a][b]=='D')
			dfs(a,b,cost+1);
	}
}
int main()
{
	int si,sj;
	while(cin>>n>>m>>t&&(n||m||t))
	{
		int block=0;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
			{
				cin>>maze[i][j];
				if(maze[i][j]=='S')si=i,sj=j;
				else if(maze[i][j]=='D')di=i,dj=j;
				else if(maze[i][j]=='X')block++;
			}
		out=false;
		if(n*m-block>t)//可走的格子要够
			dfs(si,sj,0);
		cout<<(out?"YES":"NO")<<endl;
	}
	return 0;
}
