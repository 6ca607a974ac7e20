# HDU1010 深搜+剪枝
fx = [(0,1),(1,0),(0,-1),(-1,0)]
def dfs(x,y,cnt):
    global ans
    if ans or cnt > t:
        return
    if [x,y] == end:
        ans = cnt == t
        return
    juli = abs(end[0]-x)+abs(end[1]-y)
    if juli < t-cnt:
        return
    if (t-cnt-juli)%2 == 1:
        return
    for f in fx:
        xx = x+f[0]
        yy = y+f[1]
        if 0<=xx<n and 0<=yy<m and book[xx][yy] == 0:
            book[xx][yy] = 1
            dfs(xx,yy,cnt+1)
            book[xx][yy] = 0

while True:
    n,m,t = list(map(int,input().split()))
    if n+m+t == 0:
        break
    book = [[0]*m for i in range(n)]
    for i in range(n):
        s = input()
        for j in range(m):
            if s[j] == 'X':
                book[i][j] = 1
            elif s[j] == 'S':
                book[i][j] = 1
                start = [i,j]
            elif s[j] == 'D':
                end = [i,j]
    ans = False
    dfs(start[0],start[1],0)
    print('YES' if ans else 'NO')
