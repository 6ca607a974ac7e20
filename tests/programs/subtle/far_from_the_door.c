// expect: WA
// Believes that no walk need stray more than 8 steps from the door, or farther than it starts.
// Fails on: 6 6 33/...X../D...../....S./...X../....../...... (YES)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, T, sr, sc, er, ec;
char g[10][10];
int vis[10][10];
int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};

int go(int r, int c, int left) {
    if (r < 1 || r > N || c < 1 || c > M) return 0;
    if (g[r][c] == 'X' || vis[r][c]) return 0;
    if (g[r][c] == 'D') return left == 0;
    if (left < abs(r - er) + abs(c - ec)) return 0;
    int away = abs(r - er) + abs(c - ec);
    if (away > 8 && away > abs(sr - er) + abs(sc - ec)) return 0;
    vis[r][c] = 1;
    for (int k = 0; k < 4; k++)
        if (go(r + dr[k], c + dc[k], left - 1)) return 1;
    vis[r][c] = 0;
    return 0;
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
