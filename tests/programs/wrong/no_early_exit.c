// expect: TLE no-early-exit
// Right, but the search goes on after the first walk is found.
#include <stdio.h>
#include <string.h>

int N, M, T, sr, sc, er, ec;
char g[10][10];
int vis[10][10];
int dr[] = {0, 0, 1, -1}, dc[] = {-1, 1, 0, 0};

int go(int r, int c, int left) {
    int walks = 0;
    if (r < 1 || r > N || c < 1 || c > M) return 0;
    if (g[r][c] == 'X' || vis[r][c]) return 0;
    if (left == 0) return g[r][c] == 'D';
    vis[r][c] = 1;
    for (int k = 0; k < 4; k++) walks += go(r + dr[k], c + dc[k], left - 1);
    vis[r][c] = 0;
    return walks;
}

int main(void) {
    while (scanf("%d%d%d", &N, &M, &T) == 3) {
        if (N == 0) break;
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++) {
                scanf(" %c", &g[r][c]);
                if (g[r][c] == 'S') sr = r, sc = c;
                if (g[r][c] == 'D') er = r, ec = c;
            }
        memset(vis, 0, sizeof vis);
        if ((sr + sc + er + ec + T) % 2 == 0 && go(sr, sc, T))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
