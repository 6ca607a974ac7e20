// expect: WA
// A flood fill from the start stops after 20 rounds.
// Fails on: 6 6 23/S...../XXXXX./...X../.X...X/..XXXD/X..... (YES)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char maze[8][8];
int n, m, t, ex, ey;
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int is_free(int x, int y) { return x >= 0 && x < n && y >= 0 && y < m && maze[x][y] != 'X'; }

int reaches_door(int sx, int sy) {
    int round_of[8][8];
    memset(round_of, -1, sizeof round_of);
    round_of[sx][sy] = 0;
    for (int round = 0; round < 20; round++)
        for (int x = 0; x < n; x++)
            for (int y = 0; y < m; y++)
                for (int i = 0; i < 4 && round_of[x][y] == round; i++) {
                    int nx = x + dir[i][0], ny = y + dir[i][1];
                    if (is_free(nx, ny) && round_of[nx][ny] < 0) round_of[nx][ny] = round + 1;
                }
    return round_of[ex][ey] >= 0;
}

int dfs(int x, int y, int left) {
    if (x == ex && y == ey) return left == 0;
    int spare = left - abs(x - ex) - abs(y - ey);
    if (spare < 0 || spare % 2) return 0;
    maze[x][y] = 'X';
    for (int i = 0; i < 4; i++)
        if (is_free(x + dir[i][0], y + dir[i][1]) && dfs(x + dir[i][0], y + dir[i][1], left - 1))
            return 1;
    maze[x][y] = '.';
    return 0;
}

int main(void) {
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == 'S') sx = i, sy = j;
                if (maze[i][j] == 'D') ex = i, ey = j;
            }
        }
        puts(reaches_door(sx, sy) && dfs(sx, sy, t) ? "YES" : "NO");
    }
    return 0;
}
