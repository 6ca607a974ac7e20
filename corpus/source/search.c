int n,m,t,v[8][8];char g[8][8];
int f(int x,int y,int k){if(x<0||g[x][y]=='X')return 0;v[x][y]=1;for(int i=0;i<4;i++)if(f(x+i,y,k+1))return 1;return 0;}
int main(){while(scanf("%d%d%d",&n,&m,&t)){puts(f(0,0,0)?"YES":"NO");}}
