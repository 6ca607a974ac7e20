import sys
from functools import lru_cache


def solve(n, m, t, grid):
    for r in range(n):
        for c in range(m):
            if grid[r][c] == 'S':
                start = (r, c)
            elif grid[r][c] == 'D':
                door = (r, c)
    seen = {start}

    @lru_cache(maxsize=None)
    def walk(r, c, left):
        if (r, c) == door:
            return left == 0
        spare = left - abs(r - door[0]) - abs(c - door[1])
        if spare < 0 or spare % 2:
            return False
        for p in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= p[0] < n and 0 <= p[1] < m and grid[p[0]][p[1]] != 'X' and p not in seen:
                seen.add(p)
                if walk(p[0], p[1], left - 1):
                    return True
                seen.remove(p)
        return False

    return walk(start[0], start[1], t)


words = iter(sys.stdin.read().split())
while True:
    n, m, t = int(next(words)), int(next(words)), int(next(words))
    if n == 0:
        break
    grid = [next(words) for _ in range(n)]
    print("YES" if solve(n, m, t, grid) else "NO")
