#include <stdio.h>
#include <string.h>

int n, m, T, sx, sy, tx, ty, done;
char g[10][10];
int mx[4] = {-1, 0, 1, 0}, my[4] = {0, -1, 0, 1};

/* BFS over what is left: real distance, and squares of each colour */
int hopeless(int x, int y, int rem)
{
    int qx[40], qy[40], dis[10][10], have[2] = {0, 0};
    int head = 0, tail = 0, k;
    memset(dis, -1, sizeof(dis));
    dis[x][y] = 0;
    qx[tail] = x; qy[tail++] = y;
    while (head < tail)
    {
        int u = qx[head], v = qy[head];
        head++;
        if (u == tx && v == ty) continue;
        for (k = 0; k < 4; k++)
        {
            int p = u + mx[k], q = v + my[k];
            if (p < 1 || p > n || q < 1 || q > m) continue;
            if (g[p][q] == 'X' || dis[p][q] >= 0) continue;
            dis[p][q] = dis[u][v] + 1;
            have[dis[p][q] & 1]++;
            qx[tail] = p; qy[tail++] = q;
        }
    }
    if (dis[tx][ty] < 0 || dis[tx][ty] > rem) return 1;
    return have[1] < (rem + 1) / 2 || have[0] < rem / 2;
}

void DFS(int x, int y, int used)
{
    int k;
    if (used == T)
    {
        if (x == tx && y == ty) done = 1;
        return;
    }
    if (hopeless(x, y, T - used)) return;
    g[x][y] = 'X';
    for (k = 0; k < 4 && !done; k++)
    {
        int p = x + mx[k], q = y + my[k];
        if (p >= 1 && p <= n && q >= 1 && q <= m && g[p][q] != 'X')
            DFS(p, q, used + 1);
    }
    g[x][y] = '.';
}

int main()
{
    int i, j;
    while (scanf("%d%d%d", &n, &m, &T) != EOF && (n || m || T))
    {
        for (i = 1; i <= n; i++)
        {
            scanf("%s", g[i] + 1);
            for (j = 1; j <= m; j++)
            {
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') tx = i, ty = j;
            }
        }
        done = 0;
        if (((sx + sy) & 1) == ((tx + ty + T) & 1)) DFS(sx, sy, 0);
        puts(done ? "YES" : "NO");
    }
    return 0;
}
