#include <stdio.h>
#define ABS(a) (a)>0?(a):-(a)
#define FOR(i,n) for(i=0;i<n;i++)
#define WALL 1
#define ROAD 0

int w[8][8];
int n,m,t,px,py,qx,qy;
const int mv[4][2]={{-1,0},{0,-1},{1,0},{0,1}};

int f(int x,int y,int rest){
    int i,d;
    if(x==qx&&y==qy) return rest==0;
    d=ABS(qx-x)+ABS(qy-y);
    if(d>rest||(rest+d)%2) return 0;
    w[x][y]=WALL;
    FOR(i,4)
        if(w[x+mv[i][0]][y+mv[i][1]]==ROAD&&f(x+mv[i][0],y+mv[i][1],rest-1)) return 1;
    w[x][y]=ROAD;
    return 0;
}

int main(){
    int i,j;
    char buf[16];
    while(scanf("%d%d%d",&n,&m,&t)==3&&t){
        FOR(i,8) FOR(j,8) w[i][j]=WALL;
        FOR(i,n){
            scanf("%s",buf);
            FOR(j,m){
                if(buf[j]!='X') w[i+1][j+1]=ROAD;
                if(buf[j]=='S'){px=i+1;py=j+1;}
                if(buf[j]=='D'){qx=i+1;qy=j+1;}
            }
        }
        puts(f(px,py,t)?"YES":"NO");
    }
    return 0;
}
