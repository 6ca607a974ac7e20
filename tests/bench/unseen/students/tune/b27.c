#include<stdio.h>
#include<stdlib.h>
int n,m,t,p,q,k;
char ch[10][10];
void dg(int i,int j,int s)
{
    int e[4]={-1,1,0,0},f[4]={0,0,-1,1},h;
    if(i==p&&j==q&&s==t) k=1;
    if(k||abs(i-p)+abs(j-q)>t-s) return;
    for(h=0;h<4;h++)
        if(i+e[h]>=0&&i+e[h]<n&&j+f[h]>=0&&j+f[h]<m&&ch[i+e[h]][j+f[h]]!='X')
        {
            ch[i+e[h]][j+f[h]]='X';
            dg(i+e[h],j+f[h],s+1);
            ch[i+e[h]][j+f[h]]='.';
        }
}
int main()
{
    int i,j,u,v,sum;
    while(scanf("%d%d%d",&n,&m,&t),n)
    {
        getchar();
        sum=k=0;
        for(i=0;i<n;i++)
        {
            gets(ch[i]);
            for(j=0;j<m;j++)
            {
                if(ch[i][j]=='S') {u=i;v=j;ch[i][j]='X';}
                else if(ch[i][j]=='D') {p=i;q=j;sum++;}
                else if(ch[i][j]=='.') sum++;
            }
        }
        if(sum<t) {printf("N0\n");continue;}
        if((u+v+p+q+t)%2) {printf("NO\n");continue;}
        dg(u,v,0);
        if(k) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
