#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char s[6][6];
int n,m,t,x1,x2,y3,y4,win;
int way[4][2]={{1,0},{0,1},{-1,0},{0,-1}};
void dfs(int x,int y,int c){
	int i,a,b;
	if(x==x2&&y==y4){win=(c==t);return;}
	if(abs(x-x2)+abs(y-y4)+c>t)return;
	s[x][y]='X';
	for(i=0;i<4&&!win;i++){
		a=x+way[i][0];b=y+way[i][1];
		if(a>=0&&b>=0&&a<n&&b<m&&s[a][b]!='X')dfs(a,b,c+1);
	}
	s[x][y]='.';
}
int main(){
	int i,j;
	while(scanf("%d%d%d",&n,&m,&t)==3&&n){
		for(i=0;i<n;i++)scanf("%s",s[i]);
		for(i=n-1;i>=0;i--)
			for(j=0;j<strlen(s[i]);j++){
				if(s[i][j]=='S'){x1=i;y3=j;}
				if(s[i][j]=='D'){x2=i;y4=j;}
			}
		win=0;
		if(!((x1+y3+x2+y4+t)&1))dfs(x1,y3,0);
		printf("%s\n",win?"YES":"NO");
	}
	return 0;
}
