/* Tempter of the Bone, dfs */
#include <stdio.h>
#include <stdlib.h>
int n,m,t,di,dj,yes;
char mz[9][9];
int dir[4][2]={{0,1},{0,-1},{-1,0},{1,0}};
void dfs(int i,int j,int c)
{
	int k,r;
	if(i==di&&j==dj&&c==t){yes=1;return;}
	r=t-c-abs(i-di)-abs(j-dj);
	if(r<0||r%2)return;
	for(k=0;k<4&&!yes;k++)
	{
		int a=i+dir[k][0],b=j+dir[k][1];
		if(a>=0&&a<n&&b>=0&&b<m&&mz[a][b]!='X')
		{
			mz[a][b]='X';
			dfs(a,b,c+1);
			mz[a][b]='.';
		}
	}
}
int main()
{
	int i,j,si=0,sj=0,wall;
	scanf("%d%d%d",&n,&m,&t);
	while(n&&m&&t)
	{
		wall=0;
		for(i=0;i<n;i++)
		{
			if(scanf("%8s",mz[i])!=1)return 0;
			for(j=0;j<m;j++)
			{
				if(mz[i][j]=='X')wall++;
				else if(mz[i][j]=='S')si=i,sj=j;
				else if(mz[i][j]=='D')di=i,dj=j;
			}
		}
		if(n*m-wall<=t)
		{
			printf("NO\n");
			continue;
		}
		yes=0;
		mz[si][sj]='X';
		dfs(si,sj,0);
		printf(yes?"YES\n":"NO\n");
		scanf("%d%d%d",&n,&m,&t);
	}
	return 0;
}
