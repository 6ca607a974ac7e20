// expect: WA no-room-for-terminator
// The grid has no room for a terminator, so that of a sixth row of six lands on T.
#include <stdio.h>
#include <stdlib.h>

struct {
    char maze[6][6];
    int t, n, m;
} in;
int ex, ey;

int dfs(int x, int y, int left) {
    if (x < 0 || x >= in.n || y < 0 || y >= in.m || in.maze[x][y] == 'X') return 0;
    int spare = left - abs(x - ex) - abs(y - ey);
    if (spare < 0 || spare % 2) return 0;
    if (x == ex && y == ey) return left == 0;
    in.maze[x][y] = 'X';
    if (dfs(x - 1, y, left - 1) || dfs(x, y - 1, left - 1) || dfs(x + 1, y, left - 1) ||
        dfs(x, y + 1, left - 1))
        return 1;
    in.maze[x][y] = '.';
    return 0;
}

// Keeps the size of a row from the C library, which might otherwise notice the overflow.
char *volatile row;

int main(void) {
    while (scanf("%d%d%d", &in.n, &in.m, &in.t) == 3 && in.n) {
        int sx = 0, sy = 0;
        for (int i = 0; i < in.n; i++) {
            row = in.maze[i];
            scanf("%s", row);
            for (int j = 0; j < in.m; j++) {
                if (row[j] == 'S') sx = i, sy = j;
                if (row[j] == 'D') ex = i, ey = j;
            }
        }
        puts(dfs(sx, sy, in.t) ? "YES" : "NO");
    }
    return 0;
}
