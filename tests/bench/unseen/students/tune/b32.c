#include <stdio.h>
#include <string.h>
#include <stdbool.h>

char grid[10][10];
bool been[10][10];
int N, M, T;
bool saved;

void visit(int r, int c, int second) {
    if (saved || second > T) return;
    if (r < 0 || c < 0 || r >= N || c >= M) return;
    if (been[r][c] || grid[r][c] == 'X') return;
    if (grid[r][c] == 'D') {
        if (second == T) saved = true;
        return;
    }
    been[r][c] = true;
    for (int d = -1; d <= 1; d += 2) {
        visit(r + d, c, second + 1);
        visit(r, c + d, second + 1);
    }
    been[r][c] = false;
}

int main() {
    while (scanf("%d %d %d", &N, &M, &T) == 3) {
        if (N == 0) break;
        int r = 0, c = 0, color = 0;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                int ch = getchar();
                while (ch == '\n' || ch == '\r' || ch == ' ') ch = getchar();
                grid[i][j] = ch;
                if (ch == 'S') { r = i; c = j; }
                if (ch == 'S' || ch == 'D') color += i + j;
            }
        }
        memset(been, false, sizeof(been));
        saved = false;
        if (color % 2 == T % 2) visit(r, c, 1);
        printf(saved ? "YES\n" : "NO\n");
    }
    return 0;
}
