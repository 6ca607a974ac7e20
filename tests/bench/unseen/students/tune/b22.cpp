#include<cstdio>
#include<cstring>
#include<cstdlib>
char str[10][10];
int mark[10][10];
int n,m,t,ax,ay,bx,by,ans;
int to[2][4]={{1,0,-1,0},{0,1,0,-1}};
void dfs(int x,int y,int dep){
    if(dep==t){
        if(x==bx&&y==by) ans=1;
        return;
    }
    if(str[x][y]=='D') return;
    for(int i=0;i<4;++i){
        int l=x+to[0][i],r=y+to[1][i];
        if(l<1||l>n||r<1||r>m) continue;
        if(mark[l][r]||str[l][r]=='X') continue;
        mark[l][r]=1;
        dfs(l,r,dep+1);
        if(ans) return;
        mark[l][r]=0;
    }
}
int main(){
    while(scanf("%d%d%d",&n,&m,&t)==3){
        if(!n&&!m&&!t) break;
        for(int i=1;i<=n;++i) scanf("%s",str[i]+1);
        for(int i=1;i<=n;++i)
            for(int j=1;j<=m;++j)
                if(str[i][j]=='S') ax=i,ay=j;
                else if(str[i][j]=='D') bx=i,by=j;
        int len=abs(ax-bx)+abs(ay-by);
        if(len>t||t-len%2!=0){
            printf("NO\n");
            continue;
        }
        memset(mark,0,sizeof mark);
        mark[ax][ay]=1;
        ans=0;
        dfs(ax,ay,0);
        if(ans) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
