/* One byte per row, so a shift never wraps onto a real cell. */
#include <stdio.h>

typedef unsigned long long u64;

static u64 door;

static u64 around(u64 b)
{
    return (b << 1) | (b >> 1) | (b << 8) | (b >> 8);
}

static int count_bits(u64 b)
{
    int k = 0;
    while (b) {
        b &= b - 1;
        k++;
    }
    return k;
}

static int search(u64 here, u64 open, int left)
{
    u64 seen = 0, front = here, moves;
    int level = 0, shortest = -1;

    if (here == door)
        return left == 0;
    if (left == 0)
        return 0;

    /* flood the cells that can still be used */
    while (front) {
        front = around(front & ~door) & open & ~seen;
        seen |= front;
        level++;
        if (front & door)
            shortest = level;
    }
    if (shortest < 0 || shortest > left || count_bits(seen) < left)
        return 0;

    moves = around(here) & seen;
    while (moves) {
        u64 next = moves & -moves;
        moves ^= next;
        if (search(next, seen & ~next, left - 1))
            return 1;
    }
    return 0;
}

int main(void)
{
    int n, m, t;
    char row[16];

    while (scanf("%d %d %d", &n, &m, &t) == 3 && n != 0) {
        u64 open = 0, start = 0;
        int colour = t;
        for (int r = 0; r < n; r++) {
            scanf("%s", row);
            for (int c = 0; c < m; c++) {
                u64 bit = 1ULL << (r * 8 + c);
                if (row[c] == 'S') {
                    start = bit;
                    colour += r + c;
                } else if (row[c] != 'X') {
                    open |= bit;
                }
                if (row[c] == 'D') {
                    door = bit;
                    colour += r + c;
                }
            }
        }
        if (colour % 2 == 0 && search(start, open, t))
            puts("YES");
        else
            puts("NO");
    }
    return 0;
}
