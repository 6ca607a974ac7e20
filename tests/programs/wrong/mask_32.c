// expect: WA mask-32
// The visited cells are bits of a 32-bit word, so the last four share bits with the first four.
#include <stdio.h>
#include <stdlib.h>

int N, M, T, sr, sc, er, ec;
char g[10][10];
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, -1, 1};

int go(int r, int c, int left, unsigned seen) {
    if (r < 1 || r > N || c < 1 || c > M) return 0;
    unsigned bit = 1u << ((r - 1) * M + c - 1) % 32;
    if (g[r][c] == 'X' || seen & bit) return 0;
    if (g[r][c] == 'D') return left == 0;
    if (left < abs(r - er) + abs(c - ec)) return 0;
    for (int k = 0; k < 4; k++)
        if (go(r + dr[k], c + dc[k], left - 1, seen | bit)) return 1;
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
        if ((sr + sc + er + ec + T) % 2 == 0 && go(sr, sc, T, 0))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
