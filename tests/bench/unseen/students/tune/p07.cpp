// hdu1010  0MS 1.2MB
#include <cstdio>
#include <cstdlib>
int R, C, T, er, ec;
char z[9][9];
bool go(int r, int c, int k)
{
    if (r < 0 || c < 0 || r == R || c == C || z[r][c] == 'X') return 0;
    if (r == er && c == ec) return k == T;
    if (k + abs(r - er) + abs(c - ec) > T) return 0;
    z[r][c] = 'X';
    ++k;
    bool b = go(r, c + 1, k) || go(r + 1, c, k) || go(r, c - 1, k) || go(r - 1, c, k);
    z[r][c] = '.';
    return b;
}
bool solve()
{
    int sr = 0, sc = 0, room = 0;
    for (int i = 0; i < R; i++)
    {
        scanf("%s", z[i]);
        for (int j = 0; j < C; j++)
        {
            room += z[i][j] != 'X';
            if (z[i][j] == 'S') sr = i, sc = j;
            if (z[i][j] == 'D') er = i, ec = j;
        }
    }
    // 三个剪枝
    if (T >= room) return 0;
    if (T > 2 * (R + C)) return 0;
    if ((sr ^ sc ^ er ^ ec ^ T) & 1) return 0;
    return go(sr, sc, 0);
}
int main()
{
    while (scanf("%d%d%d", &R, &C, &T) == 3 && R)
        puts(solve() ? "YES" : "NO");
    return 0;
}
