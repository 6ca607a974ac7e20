import sys
sys.setrecursionlimit(10000)


class Solution:
    def canEscape(self, grid, T):
        self.grid = grid
        self.R, self.C = len(grid), len(grid[0])
        self.seen = set()
        pos = {grid[i][j]: (i, j) for i in range(self.R) for j in range(self.C)}
        self.er, self.ec = pos['D']
        sr, sc = pos['S']
        if (sr + sc + self.er + self.ec + T) & 1:
            return False
        return self.backtrack(sr, sc, T)

    def backtrack(self, r, c, remain):
        if self.grid[r][c] == 'D':
            return remain == 0
        if remain < abs(r - self.er) + abs(c - self.ec):
            return False
        self.seen.add((r, c))
        for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
            if 0 <= nr < self.R and 0 <= nc < self.C:
                if self.grid[nr][nc] != 'X' and (nr, nc) not in self.seen:
                    self.backtrack(nr, nc, remain - 1)
        self.seen.remove((r, c))
        return False


data = sys.stdin.read().split()
idx = 0
while idx < len(data):
    N, M, T = map(int, data[idx:idx + 3])
    idx += 3
    if N == 0:
        break
    print("YES" if Solution().canEscape(data[idx:idx + N], T) else "NO")
    idx += N
