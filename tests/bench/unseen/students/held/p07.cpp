// 黑白染色：路径上两种颜色交替出现，哪种颜色不够都可以直接剪掉
#include <cstdio>
#include <cstdlib>
#include <cstring>
const int D[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
char b[10][10];
int n, m, t, sx, sy, ex, ey, cnt[2];

bool dfs(int x, int y, int r)
{
    if (x == ex && y == ey) return r == 0;
    if (abs(ex - x) + abs(ey - y) > r) return false;
    for (int i = 0; i < 4; i++)
    {
        int u = x + D[i][0], v = y + D[i][1];
        if (b[u][v] != '.' && b[u][v] != 'D') continue;
        b[u][v] = '#';
        if (dfs(u, v, r - 1)) return true;
        b[u][v] = '.';
    }
    return false;
}

int main()
{
    while (~scanf("%d%d%d", &n, &m, &t) && n)
    {
        memset(b, 0, sizeof b);
        cnt[0] = cnt[1] = 0;
        for (int i = 1; i <= n; i++)
        {
            scanf("%s", b[i] + 1);
            for (int j = 1; j <= m; j++)
            {
                if (b[i][j] == 'S') sx = i, sy = j;
                else if (b[i][j] != 'X') cnt[(i + j) & 1]++;
                if (b[i][j] == 'D') ex = i, ey = j;
            }
        }
        int c = (sx + sy) & 1;
        bool ok = ((ex + ey + t) & 1) == c;
        if (cnt[c] < (t + 1) / 2 || cnt[c ^ 1] < t / 2) ok = false;
        puts(ok && dfs(sx, sy, t) ? "YES" : "NO");
    }
    return 0;
}
