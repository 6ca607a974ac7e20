#include<stdio.h>
#include<string.h>
#include<stdlib.h>
int vis[8][8];//标记走过的点
char s[8][8];
int n,m,T,di,dj;
int d[4][2]={0,1,1,0,0,-1,-1,0};//四个方向
int dfs(int i,int j,int c)
{
	if(i==di&&j==dj)return c==T;
	int r=T-c-abs(i-di)-abs(j-dj);
	if(r<0||r&1)return 0;//奇偶剪枝
	for(int k=0;k<4;k++)
	{
		int p=i+d[k][0],q=j+d[k][1];
		if(p>=0&&p<n&&q>=0&&q<m&&s[p][q]!='X'&&!vis[p][q])
		{
			vis[p][q]=1;
			if(dfs(p,q,c+1))return 1;
			vis[p][q]=0;//回溯
		}
	}
	return 0;
}
int main()
{
	int si,sj;
	while(scanf("%d %d %d",&n,&m,&T),n||m||T)
	{
		memset(vis,0,8*8);
		for(int i=0;i<n;i++)
		{
			scanf("%s",s[i]);
			for(int j=0;j<m;j++)
			{
				if(s[i][j]=='S')si=i,sj=j;//起点
				if(s[i][j]=='D')di=i,dj=j;//终点
			}
		}
		vis[si][sj]=1;
		puts(dfs(si,sj,0)?"YES":"NO");
	}
	return 0;
}
