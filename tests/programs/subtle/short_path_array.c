// expect: WA
// The path has room for 34 cells, and a longer walk is dropped.
// Fails on: 6 6 35/....../....../....../..S.../....../...D.. (YES)
#include <stdio.h>
#include <stdlib.h>

char maze[8][8];
int n, m, t, ex, ey, found;
int path[34];
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void dfs(int x, int y, int step) {
    if (x == ex && y == ey) {
        if (step == t) found = 1;
        return;
    }
    if (step >= 34) return;
    path[step] = x * m + y;
    int spare = t - step - abs(x - ex) - abs(y - ey);
    if (spare < 0 || spare % 2) return;
    for (int i = 0; i < 4; i++) {
        int nx = x + dir[i][0], ny = y + dir[i][1];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m || maze[nx][ny] == 'X') continue;
        maze[nx][ny] = 'X';
        dfs(nx, ny, step + 1);
        if (found) return;
        maze[nx][ny] = '.';
    }
}

int main(void) {
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        int sx = 0, sy = 0, walls = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == 'S') sx = i, sy = j;
                if (maze[i][j] == 'D') ex = i, ey = j;
                if (maze[i][j] == 'X') walls++;
            }
        }
        found = 0;
        maze[sx][sy] = 'X';
        if (n * m - walls > t) dfs(sx, sy, 0);
        puts(found ? "YES" : "NO");
    }
    return 0;
}
