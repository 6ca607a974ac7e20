#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;

const int MAXN = 10;
char maze[MAXN][MAXN];
bool vis[MAXN][MAXN];
int n, m, T;
int sx, sy, ex, ey;
bool flag;
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};

void dfs(int x, int y, int step) {
    if (flag) return;
    if (step == T) {
        if (maze[x][y] == 'D') flag = true;
        return;
    }
    if (abs(x - ex) + abs(y - ey) > T - step) return;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        if (vis[nx][ny] || maze[nx][ny] == 'X') continue;
        vis[nx][ny] = true;
        dfs(nx, ny, step + 1);
        vis[nx][ny] = false;
    }
}

int main() {
    while (cin >> n >> m >> T && (n || m || T)) {
        int blocks = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                cin >> maze[i][j];
                if (maze[i][j] == 'S') sx = i, sy = j;
                if (maze[i][j] == 'D') ex = i, ey = j;
                if (maze[i][j] != 'X') blocks++;
            }
        }
        memset(vis, false, sizeof vis);
        flag = false;
        vis[sx][sy] = true;
        if (blocks > T && (abs(sx - ex) + abs(sy - ey)) % 2 == T % 2)
            dfs(sx, sy, 0);
        cout << (flag ? "YES" : "NO") << endl;
    }
    return 0;
}
