def dfs(g, x, y, t, ex, ey):
    if x < 0 or y < 0 or x >= len(g) or y >= len(g[0]) or g[x][y] == 'X':
        return 0
    if g[x][y] == 'D':
        return 1 if t == 0 else 0
    if abs(ex-x) + abs(ey-y) > t:
        return 0
    g[x][y] = 'X'
    r = dfs(g, x+1, y, t-1, ex, ey) or dfs(g, x, y+1, t-1, ex, ey) \
        or dfs(g, x-1, y, t-1, ex, ey) or dfs(g, x, y-1, t-1, ex, ey)
    g[x][y] = '.'
    return r

def main():
    while True:
        s = input().split()
        n = int(s[0]); m = int(s[1]); t = int(s[2])
        if n == 0:
            return
        g = []
        for i in range(n):
            g.append(list(input()))
            if 'S' in g[i]:
                x, y = i, g[i].index('S')
            if 'D' in g[i]:
                ex, ey = i, g[i].index('D')
        if (x+y+ex+ey+t) % 2 == 0 and dfs(g, x, y, t, ex, ey):
            print("YES")
            return
        print("NO")

main()
