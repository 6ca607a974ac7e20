import sys
read = sys.stdin.readline

def f(x, y, k):
    if g[x][y] == 'X': return False
    d = abs(x-p) + abs(y-q)
    if d == 0 or k == 0: return d == k
    if d > k: return False
    g[x][y] = 'X'
    res = f(x+1, y, k-1) or f(x, y+1, k-1) or f(x-1, y, k-1) or f(x, y-1, k-1)
    g[x][y] = '.'
    return res

ans = []
n, m, t = map(int, read().split())
while n > 0:
    # walls round the edge, so no bounds checks
    g = [['X'] * (m+2) for i in range(n+2)]
    cnt = 0
    for i in range(1, n+1):
        s = read().strip()
        for j in range(1, m+1):
            g[i][j] = s[j-1]
            if s[j-1] == 'S': u = i; v = j
            elif s[j-1] == 'D': p = i; q = j
            elif s[j-1] == '.': cnt += 1
    if (u+v+p+q+t) % 2 != 0 or cnt < t-1:
        ans.append('NO')
    else:
        ans.append('YES' if f(u, v, t) else 'NO')
    n, m, t = map(int, read().split())
for a in ans:
    print(a)
