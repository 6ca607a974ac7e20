#define rep(i,n) for(int i=0;i<n;i++)
#define ABS(a) (a)<0?-(a):(a)
#define N 8
int a[N];void f(){rep(i,N) a[i]=ABS(i-1);}
