#include<stdio.h>
#include<stdlib.h>
int n,m,t,biaozhi,zi,zj;
char shuzu[10][10];
int a[4]={0,0,1,-1};
int b[4]={1,-1,0,0};
dfs(int i,int j,int miao)
{
    int k,ii,jj;
    if(i==zi&&j==zj)//走到门口
    {
        if(miao=t)
            biaozhi=1;
        return 0;
    }
    k=t-miao-abs(zi-i)-abs(zj-j);
    if(k<0||k%2==1)//剩下的时间不够或者是奇数
        return 0;
    shuzu[i][j]='X';
    for(k=0;k<4;k++)
    {
        ii=i+a[k];jj=j+b[k];
        if(ii>=0&&ii<n&&jj>=0&&jj<m&&shuzu[ii][jj]!='X'&&!biaozhi)
            dfs(ii,jj,miao+1);
    }
    shuzu[i][j]='.';
    return 0;
}
int main()
{
    int i,j,qi,qj;
    while(~scanf("%d%d%d",&n,&m,&t))
    {
        if(!n)break;
        for(i=0;i<n;i++)
            for(j=0;j<m;j++)
            {
                scanf(" %c",&shuzu[i][j]);
                if(shuzu[i][j]=='S'){qi=i;qj=j;}
                if(shuzu[i][j]=='D'){zi=i;zj=j;}
            }
        biaozhi=0;
        dfs(qi,qj,0);
        if(biaozhi)printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
