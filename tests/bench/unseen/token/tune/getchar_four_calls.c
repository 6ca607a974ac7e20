#include<stdio.h>
#include<string.h>
#define ABS(a) ((a)<0?-(a):(a))
int ok[8][8],N,M,T,ex,ey;
int go(int x,int y,int left)
{
	int r;
	if(!ok[x][y])return 0;
	if(x==ex&&y==ey)return left==0;
	if(left==0)return 0;
	if(ABS(x-ex)+ABS(y-ey)>left)return 0;
	ok[x][y]=0;
	r=go(x+1,y,left-1)||go(x-1,y,left-1)||go(x,y+1,left-1)||go(x,y-1,left-1);
	ok[x][y]=1;
	return r;
}
int main(void)
{
	int i,j,c,bx,by,room;
	while(scanf("%d %d %d",&N,&M,&T)==3&&N)
	{
		memset(ok,0,sizeof(ok));
		bx=by=room=0;
		for(i=1;i<=N;i++)for(j=1;j<=M;j++)
		{
			do c=getchar();while(c==' '||c=='\n'||c=='\r');
			switch(c)
			{
			case 'S':bx=i;by=j;ok[i][j]=1;break;
			case 'D':ex=i;ey=j;ok[i][j]=1;room++;break;
			case '.':ok[i][j]=1;room++;break;
			}
		}
		if(room<T||(bx+by+ex+ey+T)%2!=0){puts("NO");continue;}
		puts(go(bx,by,T)?"YES":"NO");
	}
	return 0;
}
