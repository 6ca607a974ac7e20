dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

def dfs(x, y, step):
    if x == ex and y == ey:
        return step == t
    if abs(x - ex) + abs(y - ey) > t - step:
        return False
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < 0 or nx >= n or ny < 0 or ny >= m:
            continue
        if mp[nx][ny] != 'X' and vis[nx][ny] == 0:
            vis[nx][ny] = 1
            if dfs(nx, ny, step + 1):
                return True
    return False

while True:
    n, m, t = map(int, input().split())
    if n == 0 and m == 0 and t == 0:
        break
    mp = []
    for i in range(n):
        mp.append(input())
    vis = [[0 for j in range(m)] for i in range(n)]
    for i in range(n):
        for j in range(m):
            if mp[i][j] == 'S':
                sx, sy = i, j
            if mp[i][j] == 'D':
                ex, ey = i, j
    vis[sx][sy] = 1
    if (sx + sy + ex + ey + t) % 2 == 0 and dfs(sx, sy, 0):
        print("Yes")
    else:
        print("No")
