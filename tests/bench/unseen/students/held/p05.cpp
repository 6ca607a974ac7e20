//HDOJ 1010 经典的剪枝题
#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char str[8][8];
bool used[8][8],ans;
int n,m,t,ex,ey;
void dfs(int x,int y,int s)
{
	if(ans||x<0||y<0||x>=n||y>=m||used[x][y]||str[x][y]=='X')
		return;
	if(x==ex&&y==ey)
	{
		ans=(s==t);
		return;
	}
	used[x][y]=true;
	int d=abs(x-ex)+abs(y-ey);
	if(d>t-s)//剩余时间不够
		return;
	dfs(x+1,y,s+1);
	dfs(x-1,y,s+1);
	dfs(x,y+1,s+1);
	dfs(x,y-1,s+1);
	used[x][y]=false;
}
int main()
{
	int i,j,sx,sy;
	while(scanf("%d%d%d",&n,&m,&t)&&n+m+t)
	{
		for(i=0;i<n;i++)
			scanf("%s",str[i]);
		for(i=0;i<n;i++)
			for(j=0;j<m;j++)
				if(str[i][j]=='S')sx=i,sy=j;
				else if(str[i][j]=='D')ex=i,ey=j;
		if((sx+sy+ex+ey+t)&1)//奇偶性不同直接输出
		{
			puts("NO");
			continue;
		}
		memset(used,0,sizeof(used));
		ans=false;
		dfs(sx,sy,0);
		puts(ans?"YES":"NO");
	}
	return 0;
}
