#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef unsigned long long u64;
/* Cell (r,c) is bit (r+1)*8+c+1, so every cell has a border round it. */
#define B(i) (1ULL << (i))
#define PC(x) __builtin_popcountll(x)
#define LOW(x) __builtin_ctzll(x)
#define EACH(i, m) for (u64 i##_ = (m), i##1 = 1; i##1; i##1 = 0) for (int i; i##_ && (i = LOW(i##_), 1); i##_ &= i##_ - 1)
#define BLACK 0xAA55AA55AA55AA55ULL
#define FAIL 0 /* the answer given on overflow */
#define CAP 23 /* reachable cells with exactly three open neighbours */
#define OVER(k) ((k) > CAP)
static const int DIR[4] = {-1, 8, -8, 1};
static int N, M, T, S, D, verdict, path[64], ds[64], dd[64];
static u64 GRID, OPEN, WALL, LIVE, ENDS;
static inline u64 nb(u64 x) { return x << 1 | x >> 1 | x << 8 | x >> 8; }
static inline u64 nb8(u64 x) { x |= x << 1 | x >> 1; return x | x << 8 | x >> 8; }
static inline int deg(int i, u64 m) { return PC(nb(B(i)) & m); }
static inline int manh(int a, int b) { return abs(a / 8 - b / 8) + abs(a % 8 - b % 8); }
static inline u64 flood(u64 x, u64 m) { for (u64 y; (y = x | (nb(x) & m)) != x;) x = y; return x; }
static inline u64 flood8(u64 x, u64 m) { for (u64 y; (y = x | (nb8(x) & m)) != x;) x = y; return x; }
static inline u64 twice(u64 m) { u64 a = m << 1, b = m >> 1, c = m << 8, d = m >> 8; return (a & b) | (c & d) | ((a | b) & (c | d)); }
static inline u64 peel(u64 m, u64 keep) { for (u64 y; (y = m & (twice(m) | keep)) != m;) m = y; return m; }
static inline int bfs(int s, u64 m, int *d) {
    int k = 0;
    for (u64 f = B(s); f; k++) { EACH(i, f) d[i] = k; m &= ~f; f = nb(f) & m; }
    return k - 1;
}
/* The cells that the rest of the walk can use, or 0 if it cannot end in time. */
static u64 usable(int p, u64 m, int left) {
    u64 f = B(p), seen = 0;
    int near = 99;
    for (int k = 1; f; k++) {
        f = nb(f) & m & ~seen; seen |= f;
        if (f & B(D)) { near = k; f &= ~B(D); }
    }
    if (near > left) return 0;
    m = peel(seen | B(p), B(p) | B(D)) & ~B(p);
    u64 same = BLACK >> p & 1 ? BLACK : ~BLACK;
    return PC(m & same) < left / 2 || PC(m & ~same) < (left + 1) / 2 ? 0 : m;
}
/* 0 or 1 settles the case; -1 leaves it to the search. */
static int prepare(void) {
    int three = 0, four = 0;
    EACH(i, LIVE) { int g = deg(i, LIVE); four += g == 4; if (g == 3 && OVER(++three)) return FAIL; }
    if (!three && !four && deg(S, LIVE) == 1) return T == ds[D];
    return -1;
}

static int search(int p, u64 m, int left) {
    int k = T - left;
    path[k] = p;
    if (p == D) {
        if (left) return 0;
        return 1;
    }
    if (!left) return 0;
    u64 a = usable(p, m, left);
    if (!a) return 0;
    for (int d = 0; d < 4; d++) {
        int q = p + DIR[d];
        if (a & B(q) && search(q, a & ~B(q), left - 1)) return 1;
    }
    return 0;
}
static int solve(void) {
    OPEN = GRID & ~WALL; ENDS = B(S) | B(D); verdict = -1;
    if (T < manh(S, D) || (T - manh(S, D)) % 2 || T >= PC(OPEN)) return 0;
    LIVE = flood(B(S), OPEN);
    if (!(LIVE & B(D))) return 0;
    bfs(S, LIVE, ds); bfs(D, LIVE, dd);
    int v = prepare();
    if (v >= 0) return v;
    int found = search(S, LIVE & ~B(S), T);
    return verdict >= 0 ? verdict : found;
}
int main(void) {
    while (scanf("%d %d %d", &N, &M, &T) == 3 && N) {
        GRID = WALL = 0;
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++) {
                char ch;
                if (scanf(" %c", &ch) != 1) return 0;
                GRID |= B(r * 8 + c);
                if (ch == 'X') WALL |= B(r * 8 + c);
                if (ch == 'S') S = r * 8 + c;
                if (ch == 'D') D = r * 8 + c;
            }
        puts(solve() ? "YES" : "NO");
    }
    return 0;
}
