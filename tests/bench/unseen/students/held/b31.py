import sys
input = sys.stdin.readline


def solve():
    N, M, T = map(int, input().split())
    if N == 0:
        return False
    A = [input().strip() for _ in range(N)]
    s = "".join(A)
    S, D = s.index("S"), s.index("D")
    adj = [[] for _ in s]
    for v in range(N * M):
        r, c = divmod(v, M)
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < N and 0 <= b < M and A[a][b] != "X":
                adj[v].append(a * M + b)
    dist = [abs(v // M - D // M) + abs(v % M - D % M) for v in range(N * M)]
    used = [False] * (N * M)

    def rec(v, k):
        if v == D:
            return k == 0
        if dist[v] > k:
            return False
        used[v] = True
        for u in adj[v]:
            if used[u]:
                continue
            if rec(u, k - 1):
                return True
            used[v] = False
            return False

    print("YES" if (T - dist[S]) % 2 == 0 and rec(S, T) else "NO")
    return True


while solve():
    pass
