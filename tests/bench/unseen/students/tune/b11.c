#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>
struct point
{
    int x;
    int y;
}start,door;
char a[20][20];
int book[20][20];
int n,m,t,flag;
void dfs(int x,int y,int step)
{
    int next[4][2]={{0,1},{1,0},{-1,0},{-1,0}};
    int k,tx,ty;
    if(x==door.x&&y==door.y&&step==t)
        flag=1;
    if(flag==1||step>=t)
        return ;
    for(k=0;k<=3;k++)
    {
        tx=x+next[k][0];
        ty=y+next[k][1];
        if(tx<0||tx>n-1||ty<0||ty>m-1)
            continue;
        if(a[tx][ty]!='X'&&book[tx][ty]==0)
        {
            book[tx][ty]=1;
            dfs(tx,ty,step+1);
            book[tx][ty]=0;
        }
    }
    return ;
}
int main()
{
    int i,j,juli;
    while(scanf("%d%d%d",&n,&m,&t)!=EOF&&(n!=0||m!=0||t!=0))
    {
        memset(book,0,sizeof(book));
        flag=0;
        for(i=0;i<n;i++)
        {
            scanf("%s",a[i]);
            for(j=0;j<m;j++)
            {
                if(a[i][j]=='S')
                {
                    start.x=i;start.y=j;
                }
                if(a[i][j]=='D')
                {
                    door.x=i;door.y=j;
                }
            }
        }
        juli=abs(start.x-door.x)+abs(start.y-door.y);
        book[start.x][start.y]=1;
        if(juli<=t&&(t-juli)%2==0)
            dfs(start.x,start.y,0);
        if(flag==1)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
