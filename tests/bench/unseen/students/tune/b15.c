#include"stdio.h"
#include"stdlib.h"
char mg[8][8];
int N,M,T,x2,y2,tao;
void go(int x,int y,int bu)
{
	if(tao==1)return;
	if(x<0||y<0||x==N||y==M)return;   /*出界*/
	if(mg[x][y]=='X')return;          /*撞墙*/
	if(x==x2&&y==y2){if(bu==T)tao=1;return;}
	if(abs(x-x2)+abs(y-y2)>T-bu)return;
	mg[x][y]='X';
	go(x-1,y,bu+1);go(x+1,y,bu+1);
	go(x,y-1,bu+1);go(x,y+1,bu+1);
	mg[x][y]='.';
}
main()
{
	int i,j,x,y;
	tao=0;
	scanf("%d%d%d",&N,&M,&T);
	while(N)
	{
		for(i=0;i<N;i++)scanf("%s",mg[i]);
		for(i=0;i<N;i++)
		for(j=0;j<M;j++)
		if(mg[i][j]=='S')x=i,y=j;
		else if(mg[i][j]=='D')x2=i,y2=j;
		if((x+y+x2+y2+T)%2==0)go(x,y,0);  /*奇偶相同才搜*/
		printf(tao?"YES\n":"NO\n");
		scanf("%d%d%d",&N,&M,&T);
	}
	return 0;
}
