// expect: WA wrap-right
// The maze is one string, and a step right from the last column lands in the next row.
#include <stdio.h>
#include <string.h>

char s[64];
int n, m, t, door;

int dfs(int p, int left) {
    if (p < 0 || p >= n * m || s[p] == 'X') return 0;
    if (p == door || left == 0) return p == door && left == 0;
    s[p] = 'X';
    int ok = dfs(p + 1, left - 1) || dfs(p + m, left - 1) || (p % m && dfs(p - 1, left - 1)) ||
             dfs(p - m, left - 1);
    s[p] = '.';
    return ok;
}

int main(void) {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int cells = 0;
        for (int i = 0; i < n; i++) scanf("%s", s + i * m);
        for (int p = 0; p < n * m; p++) cells += s[p] != 'X';
        int start = strchr(s, 'S') - s;
        door = strchr(s, 'D') - s;
        int parity = (start / m + start % m + door / m + door % m + t) % 2;
        puts(t < cells && !parity && dfs(start, t) ? "YES" : "NO");
    }
    return 0;
}
