# Tempter of the Bone
import sys


class Maze:
    def __init__(self, rows, t):
        self.rows = rows
        self.n = len(rows)
        self.m = len(rows[0])
        self.t = t
        self.visited = [[False] * self.m] * self.n
        self.door = self.locate("D")

    def locate(self, ch):
        for i, row in enumerate(self.rows):
            if ch in row:
                return i, row.index(ch)

    def search(self, i, j, used):
        if not (0 <= i < self.n and 0 <= j < self.m):
            return False
        if self.rows[i][j] == "X" or self.visited[i][j]:
            return False
        if (i, j) == self.door:
            return used == self.t
        extra = self.t - used - abs(i - self.door[0]) - abs(j - self.door[1])
        if extra < 0 or extra % 2 == 1:
            return False
        self.visited[i][j] = True
        for di, dj in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if self.search(i + di, j + dj, used + 1):
                return True
        self.visited[i][j] = False
        return False


def main():
    while True:
        n, m, t = [int(x) for x in sys.stdin.readline().split()]
        if n == 0:
            return
        maze = Maze([sys.stdin.readline().strip() for _ in range(n)], t)
        i, j = maze.locate("S")
        print("YES" if maze.search(i, j, 0) else "NO")


if __name__ == "__main__":
    main()
