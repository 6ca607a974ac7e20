#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char p[9][9];
int f[9][9];
int n,m,t,c,d,z;
void fun(int x,int y,int k)
{
    if(z||x<0||y<0||x>=n||y>=m||f[x][y]||p[x][y]=='X')return;
    if(x==c&&y==d){z=k==t;return;}
    if(k>=t)return;
    f[x][y]=1;
    fun(x,y+1,k+1);fun(x+1,y,k+1);fun(x,y-1,k+1);fun(x-1,y,k+1);
    f[x][y]=0;
}
int main()
{
    int i,j,a=0,b=0;
    while(scanf("%d%d%d",&n,&m,&t)==3&&n>0)
    {
        getchar();
        for(i=0;i<n;i++)
        {
            for(j=0;j<m;j++)
            {
                scanf("%c",&p[i][j]);
                if(p[i][j]=='S'){a=i;b=j;}
                if(p[i][j]=='D'){c=i;d=j;}
            }
        }
        z=0;
        memset(f,0,sizeof(f));
        if(abs(a+b-c-d)%2==t%2)fun(a,b,0);
        if(z==0)printf("NO\n");
        else printf("YES\n");
    }
    return 0;
}
