import sys


class Maze:
    DR = (-1, 0, 1, 0)
    DC = (0, 1, 0, -1)

    def __init__(self, rows, limit):
        self.rows = rows
        self.h, self.w = len(rows), len(rows[0])
        self.limit = limit
        self.seen = [[False] * self.w for _ in rows]
        self.start = self.locate("S")
        self.door = self.locate("D")

    def locate(self, mark):
        for r, row in enumerate(self.rows):
            if mark in row:
                return r, row.index(mark)

    def gap(self, r, c):
        return abs(r - self.door[0]) + abs(c - self.door[1])

    def visit(self, r, c, clock):
        if self.rows[r][c] == "D":
            return clock == self.limit
        if clock == self.limit or clock + self.gap(r, c) > self.limit:
            return False
        self.seen[r][c] = True
        for k in range(4):
            a, b = r + self.DR[k], c + self.DC[k]
            if a < 0 or b < 0 or a >= self.h or b >= self.w:
                continue
            if self.seen[a][b] or self.rows[a][b] == "X":
                continue
            if self.visit(a, b, clock + 1):
                return True
        self.seen[r][c] = False
        return False

    def solvable(self):
        r, c = self.start
        walls = sum(row.count("X") for row in self.rows)
        if self.limit >= self.h * self.w - walls:
            return False
        if (self.limit - self.gap(r, c)) & 1:
            return False
        return self.visit(r, c, 0)


for line in sys.stdin:
    if not line.strip():
        continue
    n, m, t = (int(v) for v in line.split())
    if n == 0:
        break
    grid = [sys.stdin.readline().strip() for _ in range(n)]
    print("YES" if Maze(grid, t).solvable() else "NO")
