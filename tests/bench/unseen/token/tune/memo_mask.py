import sys
from functools import lru_cache


def solve(n, m, t, cells):
    start, door = cells.index("S"), cells.index("D")
    far = [abs(p // m - door // m) + abs(p % m - door % m) for p in range(n * m)]
    if (t - far[start]) % 2 or t > cells.count(".") + 1:
        return False

    adj = [[] for _ in cells]
    for p in range(n * m):
        r, c = divmod(p, m)
        if r > 0: adj[p].append(p - m)
        if r < n - 1: adj[p].append(p + m)
        if c > 0: adj[p].append(p - 1)
        if c < m - 1: adj[p].append(p + 1)
    walls = sum(1 << p for p, ch in enumerate(cells) if ch == "X")

    @lru_cache(maxsize=20000)
    def go(p, used, left):
        if left == 0:
            return p == door
        if p == door or far[p] > left:
            return False
        return any(go(q, used | 1 << q, left - 1) for q in adj[p] if not used >> q & 1)

    return go(start, walls | 1 << start, t)


def main():
    data = sys.stdin.read().split()
    pos = 0
    while pos < len(data):
        n, m, t = map(int, data[pos:pos + 3])
        pos += 3
        if n == 0:
            break
        cells = "".join(data[pos:pos + n])
        pos += n
        print("YES" if solve(n, m, t, cells) else "NO")


if __name__ == "__main__":
    main()
