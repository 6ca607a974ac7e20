// Tempter of the Bone: DFS with parity pruning.
// Blind alleys are filled in first to make the search tree smaller.
#include <cstdio>
#include <cstring>
#include <cstdlib>

static char a[8][9];
static int n, m, t, ex, ey;
static const int ox[] = {0, 1, 0, -1}, oy[] = {1, 0, -1, 0};

static void shrink() {
    for (bool again = true; again;) {
        again = false;
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j) {
                if (a[i][j] == 'X' || a[i][j] == 'S') continue;
                int deg = 0;
                for (int k = 0; k < 4; ++k) deg += a[i + ox[k]][j + oy[k]] != 'X';
                if (deg <= 1) a[i][j] = 'X', again = true;
            }
    }
}

static bool dfs(int x, int y, int r) {
    if (x == ex && y == ey) return !r;
    if (abs(x - ex) + abs(y - ey) > r) return false;
    a[x][y] = 'X';
    for (int k = 0; k < 4; ++k)
        if (a[x + ox[k]][y + oy[k]] != 'X' && dfs(x + ox[k], y + oy[k], r - 1)) return true;
    a[x][y] = '.';
    return false;
}

int main() {
    while (scanf("%d %d %d", &n, &m, &t), n | m | t) {
        int x = 0, y = 0;
        memset(a, 'X', sizeof a);
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j) {
                scanf(" %c", &a[i][j]);
                if (a[i][j] == 'S') x = i, y = j;
                if (a[i][j] == 'D') ex = i, ey = j;
            }
        shrink();
        puts((x + y + ex + ey + t) % 2 == 0 && dfs(x, y, t) ? "YES" : "NO");
    }
    return 0;
}
