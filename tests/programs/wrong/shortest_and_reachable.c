// expect: WA shortest-and-reachable
// Breadth-first search, with parity and a count of the cells that can be reached.
#include <stdio.h>
#include <string.h>

int n, m, t, dist[8][8], qx[64], qy[64];
char s[8][8];
int dx[] = {0, -1, 1, 0}, dy[] = {-1, 0, 0, 1};

int main(void) {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n + m + t) {
        int head = 0, tail = 0, best = -1;
        memset(dist, -1, sizeof dist);
        for (int i = 0; i < n; i++) {
            scanf("%s", s[i]);
            for (int j = 0; j < m; j++)
                if (s[i][j] == 'S') dist[i][j] = 0, qx[tail] = i, qy[tail++] = j;
        }
        while (head < tail) {
            int x = qx[head], y = qy[head++];
            if (s[x][y] == 'D') best = dist[x][y];
            for (int k = 0; k < 4; k++) {
                int a = x + dx[k], b = y + dy[k];
                if (a < 0 || b < 0 || a >= n || b >= m || s[a][b] == 'X' || dist[a][b] >= 0)
                    continue;
                dist[a][b] = dist[x][y] + 1;
                qx[tail] = a, qy[tail++] = b;
            }
        }
        puts(best >= 0 && best <= t && (t - best) % 2 == 0 && t < tail ? "YES" : "NO");
    }
    return 0;
}
