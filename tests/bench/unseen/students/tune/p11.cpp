// 记忆化搜索 + 奇偶剪枝
#include <bits/stdc++.h>
using namespace std;

const int N = 8;
int n, m, T, tx, ty;
int dp[N][N][55];
char s[N][N];
bool st[N][N];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

int dfs(int x, int y, int k)
{
    if (x == tx && y == ty) return k == T;
    int r = T - k - abs(x - tx) - abs(y - ty);
    if (r < 0 || r % 2) return 0;
    int &v = dp[x][y][k];
    if (v != -1) return v;
    v = 0;
    st[x][y] = true;
    for (int i = 0; i < 4 && !v; i ++ )
    {
        int a = x + dx[i], b = y + dy[i];
        if (a < 0 || a >= n || b < 0 || b >= m) continue;
        if (st[a][b] || s[a][b] == 'X') continue;
        v = dfs(a, b, k + 1);
    }
    st[x][y] = false;
    return v;
}

int main()
{
    while (cin >> n >> m >> T, n || m || T)
    {
        int x, y;
        for (int i = 0; i < n; i ++ ) cin >> s[i];
        for (int i = 0; i < n; i ++ )
            for (int j = 0; j < m; j ++ )
                if (s[i][j] == 'S') x = i, y = j;
                else if (s[i][j] == 'D') tx = i, ty = j;
        memset(dp, -1, sizeof dp);
        puts(dfs(x, y, 0) ? "YES" : "NO");
    }
    return 0;
}
