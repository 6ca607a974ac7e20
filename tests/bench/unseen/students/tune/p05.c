/* ZOJ 2110 / HDU 1010  回溯法 */
#include <stdio.h>
#include <stdlib.h>

char map[8][8];
int n, m, t, dx, dy, escape;
int step[4][2] = { {1, 0}, {0, 1}, {-1, 0}, {0, -1} };

void backtrack(int x, int y, int cur)
{
    int i, nx, ny, tmp;

    tmp = t - cur - abs(x - dx) - abs(y - dy);
    if (tmp < 0 || tmp % 2 != 0)
        return;
    for (i = 0; i < 4; i++) {
        nx = x + step[i][0];
        ny = y + step[i][1];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m || map[nx][ny] == 'X')
            continue;
        if (map[nx][ny] == 'D' && cur + 1 == t) {
            escape = 1;
            return;
        }
        map[nx][ny] = 'X';      /* 走过的地方塌陷 */
        backtrack(nx, ny, cur + 1);
        if (escape)
            return;
        map[nx][ny] = '.';
    }
}

int main(void)
{
    int i, j, x = 0, y = 0;

    while (scanf("%d%d%d", &n, &m, &t) != EOF && n) {
        for (i = 0; i < n; i++) {
            scanf("%s", map[i]);
            for (j = 0; j < m; j++) {
                if (map[i][j] == 'S') {
                    x = i;
                    y = j;
                } else if (map[i][j] == 'D') {
                    dx = i;
                    dy = j;
                }
            }
        }
        escape = 0;
        map[x][y] = 'X';
        backtrack(x, y, 0);
        puts(escape ? "YES" : "NO");
    }
    return 0;
}
