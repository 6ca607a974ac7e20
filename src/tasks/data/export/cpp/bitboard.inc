// A set of cells, eight bits to a row. The two spare columns keep a shift from wrapping.
typedef unsigned long long Cells;
const Cells BLACK = 0xAA55AA55AA55ULL;

Cells only(int r, int c) { return 1ULL << (8 * r + c); }
Cells around(Cells cells) { return cells << 1 | cells >> 1 | cells << 8 | cells >> 8; }

// The cells with at least two neighbours in the set.
Cells between(Cells cells) {
    Cells a = cells << 1, b = cells >> 1, c = cells << 8, d = cells >> 8;
    return (a & b) | (c & d) | ((a | b) & (c | d));
}

int count(Cells cells) {
    int total = 0;
    for (; cells; cells &= cells - 1) total++;
    return total;
}

// Can a walk from `at` through the rest of `open` end on the door in exactly `left` steps?
bool search(Cells at, Cells door, Cells open, int left) {
    if (at == door || left == 0) return at == door && left == 0;

    // Every step changes colour, which settles the colour of the last cell.
    Cells same = at & BLACK ? BLACK : ~BLACK;
    if (!(door & (left % 2 ? ~same : same))) return false;

    // A cell on the way needs one neighbour to come from and another to go to.
    open &= ~at;
    for (Cells before = 0; before != open;) {
        before = open;
        open &= between(open | at) | door;
    }

    // Flood outwards for `left` steps, never through the door.
    Cells reached = 0, front = at;
    for (int step = 0; step < left && front; step++) {
        front = around(front & ~door) & open & ~reached;
        reached |= front;
    }
    if (!(reached & door)) return false;
    if (count(reached & same) < left / 2 || count(reached & ~same) < (left + 1) / 2) return false;

    for (Cells next = around(at) & reached; next; next &= next - 1)
        if (search(next & (~next + 1), door, reached, left - 1)) return true;
    return false;
}

struct Board {
    Cells start, door, open;

    explicit Board(const Maze& maze)
        : start(only(maze.startRow, maze.startColumn)),
          door(only(maze.doorRow, maze.doorColumn)),
          open(0) {
        for (int r = 0; r < maze.rows; r++)
            for (int c = 0; c < maze.columns; c++)
                if (maze.cell[r][c] != 'X') open |= only(r, c);
    }

    bool hasWalk(int steps) const { return search(start, door, open, steps); }
};
