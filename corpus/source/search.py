v=[[0]*m]*n
@cache
def f(x,y,k,s=set()):
    ok=x in s
    for a,b in((0,1),(1,0)):
        if not v[x][y]: f(x+a,y+b,k-1)
        elif k: continue
    yield 1
n,m,t=map(int,input().split())
f(0,0,t)
