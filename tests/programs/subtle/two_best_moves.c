// expect: WA
// On a long walk, tries only the two neighbours with the fewest ways on.
// Fails on: 6 6 32/....../....../....../....S./...D../..X..X (YES)
#include <stdio.h>
#include <stdlib.h>

char maze[8][8];
int n, m, t, ex, ey, found;
int dir[4][2] = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

int is_free(int x, int y) { return x >= 0 && x < n && y >= 0 && y < m && maze[x][y] != 'X'; }

void dfs(int x, int y, int step) {
    if (x == ex && y == ey) {
        if (step == t) found = 1;
        return;
    }
    int spare = t - step - abs(x - ex) - abs(y - ey);
    if (spare < 0 || spare % 2) return;
    int tried = 0;
    for (int ways = 0; ways < 4; ways++)
        for (int i = 0; i < 4; i++) {
            int nx = x + dir[i][0], ny = y + dir[i][1];
            if (!is_free(nx, ny)) continue;
            int onward = 0;
            for (int k = 0; k < 4; k++) onward += is_free(nx + dir[k][0], ny + dir[k][1]);
            if (onward != ways) continue;
            if (t >= 25 && (nx != ex || ny != ey) && ++tried > 2) continue;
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
