#include <bits/stdc++.h>
using namespace std;
int n, m, t, gx, gy;
vector<string> g;
int dr[5] = {0, 1, 0, -1, 0};
bool dfs(int r, int c, int rem) {
  if (r == gx && c == gy) return rem == 0;
  int dis = abs(r - gx) + abs(c - gy);
  if (dis > rem || (rem - dis) % 2) return false;
  bool res = false;
  g[r][c] = '#';
  for (int i = 0; i < 4; i++) {
    int a = r + dr[i], b = c + dr[i + 1];
    if (a < 0 || b < 0 || a >= n || b >= m) continue;
    if (g[a][b] == '.' || g[a][b] == 'D') {
      res = dfs(a, b, rem - 1);
    }
  }
  g[r][c] = '.';
  return res;
}
int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  while (cin >> n >> m >> t) {
    if (!n) break;
    g.assign(n, "");
    for (auto &s : g) cin >> s;
    int x = 0, y = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++) {
        if (g[i][j] == 'S') x = i, y = j;
        if (g[i][j] == 'D') gx = i, gy = j;
      }
    cout << (dfs(x, y, t) ? "YES" : "NO") << '\n';
  }
}
