#include <stdio.h>
#include <stdlib.h>
#define MAX 8
char Map[MAX][MAX];
int n,m,t;
int mx,my;  /* 门的位置 */
int Find(int x,int y,int left)
{
	int k;
	static int d[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
	if(x<0||x>=n||y<0||y>=m||Map[x][y]=='X') return 0;
	k=left-abs(x-mx)-abs(y-my);
	if(k<0||k%2) return 0;  /* 剪枝 */
	if(x==mx&&y==my) return left==0;
	Map[x][y]='X';
	for(k=0;k<4;k++)
		if(Find(x+d[k][0],y+d[k][1],left-1)) return 1;
	Map[x][y]='.';
	return 0;
}
int main()
{
	int i,j,x,y;
	while(scanf("%d%d%d",&n,&m,&t)==3)
	{
		if(n==0) break;
		if(t>=n*m)  /* 时间比格子还多 */
		{
			printf("NO\n");
			continue;
		}
		for(i=0;i<n;i++)
		{
			scanf("%s",Map[i]);
			for(j=0;j<m;j++)
			{
				if(Map[i][j]=='S') x=i,y=j;
				if(Map[i][j]=='D') mx=i,my=j;
			}
		}
		if(Find(x,y,t)) printf("YES\n");
		else printf("NO\n");
	}
	return 0;
}
