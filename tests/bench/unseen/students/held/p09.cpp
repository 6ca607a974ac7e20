#include <cstdio>
#include <cstring>
#include <cmath>
#include <algorithm>
using namespace std;
int n, m, t;
int vis[8][8];
char ch[8][8];
int to[4][2] = {1, 0, -1, 0, 0, 1, 0, -1};

int dfs(int x, int y, int step)
{
    if (ch[x][y] == 'D')
        return step == t;
    for (int i = 0; i < 4; i++)
    {
        int xx = x + to[i][0];
        int yy = y + to[i][1];
        if (xx < 0 || yy < 0 || xx >= n || yy >= m || vis[xx][yy] || ch[xx][yy] == 'X')
            continue;
        vis[xx][yy] = 1;
        if (dfs(xx, yy, step + 1))
            return 1;
        vis[xx][yy] = 0;
    }
    return 0;
}

int main()
{
    int x1, y1, x2, y2;
    while (scanf("%d %d %d", &n, &m, &t), n + m + t)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%s", ch[i]);
            for (int j = 0; j < m; j++)
            {
                if (ch[i][j] == 'S') x1 = i, y1 = j;
                if (ch[i][j] == 'D') x2 = i, y2 = j;
            }
        }
        int least = abs(x1 - x2) + abs(y1 - y2);
        // 最短距离都不够，或者奇偶性不一致
        if (least > t || (least + t) % 2)
        {
            printf("NO\n");
            continue;
        }
        memset(vis, 0, sizeof(vis));
        vis[x1][y1] = 1;
        printf("%s\n", dfs(x1, y1, 0) ? "YES" : "NO");
    }
    return 0;
}
