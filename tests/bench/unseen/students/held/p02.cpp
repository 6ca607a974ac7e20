// HDU 1010. BFS gives the shortest route; every detour adds two steps.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

char g[8][8];
int dis[8][8];
int n, m, T;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int bfs(int sx, int sy) {
    int cells = 0;
    queue<pair<int, int> > q;
    memset(dis, -1, sizeof(dis));
    dis[sx][sy] = 0;
    q.push(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        cells++;
        for (int i = 0; i < 4; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X' || dis[a][b] >= 0) continue;
            dis[a][b] = dis[x][y] + 1;
            q.push(make_pair(a, b));
        }
    }
    return cells;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        int sx = 0, sy = 0, ex = 0, ey = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
            }
        }
        int cells = bfs(sx, sy);
        int d = dis[ex][ey];
        if (d >= 0 && d <= T && (T - d) % 2 == 0 && T < cells) puts("YES");
        else puts("NO");
    }
    return 0;
}
