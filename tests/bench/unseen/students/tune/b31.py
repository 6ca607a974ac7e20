# -*- coding: utf-8 -*-
def search(i, j, rest):
    """从(i, j)出发，还剩rest秒"""
    if maze[i][j] == "D":
        return rest == 0
    if rest < abs(i - door_i) + abs(j - door_j):
        return False
    maze[i][j] = "*"
    found = False
    if i < n - 1 and maze[i + 1][j] in ".D":
        found = search(i + 1, j, rest - 1)
    if not found and j < m - 1 and maze[i][j + 1] in ".D":
        found = search(i, j + 1, rest - 1)
    if not found and i > 0 and maze[i - 1][j] in ".D":
        found = search(i - 1, j, rest - 1)
    if not found and j > 0 and maze[i][j - 1] in ".D":
        found = search(i, j - 1, rest - 1)
    maze[i][j] = "."
    return found


n, m, t = map(int, input().split())
while n > 0:
    maze = [list(input()) for _ in range(n)]
    text = "".join("".join(row) for row in maze)
    dog_i, dog_j = divmod(text.find("S"), m)
    door_i, door_j = divmod(text.find("D"), m)
    more = t - abs(dog_i - door_i) - abs(dog_j - door_j)
    # 多走的步数必须是偶数
    if more / 2 * 2 != more:
        print("NO")
    elif search(dog_i, dog_j, t):
        print("YES")
    else:
        print("NO")
    n, m, t = map(int, input().split())
