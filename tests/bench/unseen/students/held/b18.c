#include <stdio.h>

int road[10][10];   /* 1: can be stepped on */
int n, m, t;
int di, dj;

int diff(int a, int b) { return a > b ? a - b : b - a; }

int walk(int i, int j, int sec)
{
    int res;

    if (i < 1 || i > n) return 0;
    if (j < 1 || j > m + 1) return 0;
    if (!road[i][j]) return 0;
    if (i == di && j == dj) return sec == t;
    if (sec + diff(i, di) + diff(j, dj) > t) return 0;

    road[i][j] = 0;
    res = walk(i, j + 1, sec + 1) || walk(i + 1, j, sec + 1) ||
          walk(i, j - 1, sec + 1) || walk(i - 1, j, sec + 1);
    road[i][j] = 1;
    return res;
}

int main(void)
{
    int i, j, si = 0, sj = 0;
    char line[20];

    while (scanf("%d%d%d", &n, &m, &t) == 3 && n != 0) {
        for (i = 1; i <= n; i++) {
            scanf("%s", line + 1);
            for (j = 1; j <= m; j++) {
                road[i][j] = line[j] != 'X';
                if (line[j] == 'S') { si = i; sj = j; }
                if (line[j] == 'D') { di = i; dj = j; }
            }
        }
        if ((diff(si, di) + diff(sj, dj) + t) % 2 == 0 && walk(si, sj, 0))
            puts("YES");
        else
            puts("NO");
    }
    return 0;
}
