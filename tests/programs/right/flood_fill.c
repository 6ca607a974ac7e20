// A bitboard search that floods the free cells at every node, peels dead ends and counts colours.
#include <stdio.h>

typedef unsigned long long u64;

// Rows are 8 bits apart, so a step off the board lands on no free cell.
const u64 BLACK = 0xAA55AA55AA55AA55;
u64 door;

u64 around(u64 b) { return b << 1 | b >> 1 | b << 8 | b >> 8; }

int count(u64 b) {
    int n = 0;
    for (; b; b &= b - 1) n++;
    return n;
}

int search(u64 at, u64 open, int left) {
    if (at == door) return left == 0;
    for (u64 before = 0; before != open;) {
        before = open;
        u64 all = open | at, l = all << 1, r = all >> 1, u = all << 8, d = all >> 8;
        open &= (l & r) | (u & d) | ((l | r) & (u | d)) | door;
    }
    u64 seen = at;
    for (u64 edge = at, steps = 0; edge; steps++) {
        if (edge & door && (int)steps > left) return 0;
        edge = around(edge & ~door) & open & ~seen;
        seen |= edge;
    }
    open &= seen;
    u64 same = at & BLACK ? BLACK : ~BLACK;
    if (!(open & door) || count(open & same) < left / 2 || count(open & ~same) < (left + 1) / 2)
        return 0;
    for (u64 next = around(at) & open; next; next &= next - 1) {
        u64 cell = next & -next;
        if (search(cell, open ^ cell, left - 1)) return 1;
    }
    return 0;
}

int main(void) {
    int n, m, t;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        u64 start = 0, open = 0;
        for (int i = 0; i < n; i++) {
            char row[8];
            scanf("%7s", row);
            for (int j = 0; j < m; j++) {
                u64 cell = 1ULL << (8 * i + j);
                if (row[j] == 'S')
                    start = cell;
                else if (row[j] != 'X')
                    open |= cell;
                if (row[j] == 'D') door = cell;
            }
        }
        int parity = count((start | door) & BLACK) % 2 == t % 2;
        puts(parity && search(start, open, t) ? "YES" : "NO");
    }
    return 0;
}
