#include<stdio.h>
#include<stdlib.h>
char map[10][10];
int n,m,t,i,j,ok;
int sx,sy,ex,ey;
int fx[4]={1,-1,0,0},fy[4]={0,0,1,-1};
void dfs(int x,int y,int s)
{
	int a,b;
	if(ok) return;
	if(x==ex&&y==ey)
	{
		if(s==t) ok=1;
		return;
	}
	if(s>=t) return;
	for(i=0;i<4;i++)
	{
		a=x+fx[i];
		b=y+fy[i];
		if(a<0||a>=n||b<0||b>=m) continue;
		if(map[a][b]=='X') continue;
		map[a][b]='X';
		dfs(a,b,s+1);
		map[a][b]='.';
	}
}
int main()
{
	while(scanf("%d%d%d",&n,&m,&t)!=EOF)
	{
		if(n==0&&m==0&&t==0) break;
		for(i=0;i<n;i++)
			scanf("%s",map[i]);
		for(i=0;i<n;i++)
			for(j=0;j<m;j++)
			{
				if(map[i][j]=='S'){sx=i;sy=j;}
				if(map[i][j]=='D'){ex=i;ey=j;}
			}
		ok=0;
		map[sx][sy]='X';
		if((abs(sx-ex)+abs(sy-ey))%2==t%2)
			dfs(sx,sy,0);
		if(ok) printf("YES\n");
		else printf("NO\n");
	}
	return 0;
}
