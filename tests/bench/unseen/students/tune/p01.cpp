/*
 * HDU 1010 Tempter of the Bone
 * 思路：先 floodfill 预处理，再 DFS + 奇偶剪枝
 */
#include <cstdio>
#include <cstring>
#include <cstdlib>
using namespace std;

const int dx[4] = {1, -1, 0, 0};
const int dy[4] = {0, 0, 1, -1};
char G[10][10];
bool col[10][10];
int n, m, T, sx, sy, tx, ty;

inline bool ok(int x, int y) { return x >= 0 && x < n && y >= 0 && y < m && G[x][y] != 'X'; }

int flood(int x, int y)
{
    col[x][y] = true;
    int s = 1;
    for (int i = 0; i < 4; i++)
        if (ok(x + dx[i], y + dy[i]) && !col[x + dx[i]][y + dy[i]])
            s += flood(x + dx[i], y + dy[i]);
    return s;
}

bool dfs(int x, int y, int left)
{
    if (x == tx && y == ty) return left == 0;
    int k = left - abs(x - tx) - abs(y - ty);
    if (k < 0 || (k & 1)) return false;
    G[x][y] = 'X';
    for (int i = 0; i < 4; i++)
        if (ok(x + dx[i], y + dy[i]) && dfs(x + dx[i], y + dy[i], left - 1))
            return true;
    G[x][y] = '.';
    return false;
}

int main()
{
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n)
    {
        int tot = 0;
        for (int i = 0; i < n; i++)
        {
            scanf("%s", G[i]);
            for (int j = 0; j < m; j++)
            {
                if (G[i][j] != 'X') tot++;
                if (G[i][j] == 'S') sx = i, sy = j;
                if (G[i][j] == 'D') tx = i, ty = j;
            }
        }
        memset(col, 0, sizeof(col));
        int cnt = flood(sx, sy);
        if (cnt < tot || cnt <= T) puts("NO");
        else puts(dfs(sx, sy, T) ? "YES" : "NO");
    }
    return 0;
}
