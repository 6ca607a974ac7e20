#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn = 10;
char pic[maxn][maxn];
int idx[maxn][maxn];
int n, m, t, fx, fy, got;
int mx[] = {0, 1, 0, -1};
int my[] = {1, 0, -1, 0};

void dfs(int x, int y, int d) {
  if(pic[x][y] == 'D') { if(d == t) got = 1; return; }
  int w = t - d - abs(x-fx) - abs(y-fy);
  if(w < 0 || w % 2) return;
  for(int i = 0; i < 4; i++) {
    int nx = x + mx[i], ny = y + my[i];
    if(nx < 0 || nx >= n || ny < 0 || ny >= m) return;
    if(pic[nx][ny] == 'X' || idx[nx][ny]) continue;
    idx[nx][ny] = 1;
    dfs(nx, ny, d+1);
    idx[nx][ny] = 0;
    if(got) return;
  }
}

int main() {
  while(scanf("%d%d%d", &n, &m, &t) == 3 && n) {
    int x, y;
    for(int i = 0; i < n; i++) {
      scanf("%s", pic[i]);
      char *p = strchr(pic[i], 'S'), *q = strchr(pic[i], 'D');
      if(p) { x = i; y = p - pic[i]; }
      if(q) { fx = i; fy = q - pic[i]; }
    }
    memset(idx, 0, sizeof(idx));
    idx[x][y] = 1; got = 0;
    dfs(x, y, 0);
    printf("%s\n", got ? "YES" : "NO");
  }
  return 0;
}
