def dfs(x,y,k):
    if a[x][y]=='D':
        if k==T:
            flag=True
        return
    if k+abs(x-x1)+abs(y-y1)>T:
        return
    a[x][y]='X'
    for u,v in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
        if a[u][v]!='X' and not done():
            dfs(u,v,k+1)
    a[x][y]='.'

def done():
    return flag

while 1:
    try:
        N,M,T=map(int,input().split())
    except EOFError:
        break
    if N==0:
        break
    # 四周加一圈墙
    a=[['X']*(M+2)]
    for i in range(N):
        a.append(list('X'+input().strip()+'X'))
    a.append(['X']*(M+2))
    for i in range(1,N+1):
        for j in range(1,M+1):
            if a[i][j]=='S':
                x0=i;y0=j
            elif a[i][j]=='D':
                x1=i;y1=j
    flag=False
    if (T-abs(x0-x1)-abs(y0-y1))%2==0:
        dfs(x0,y0,0)
    if flag:
        print('YES')
    else:
        print('NO')
