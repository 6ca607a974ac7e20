def step(maze, r, c, left):
    try:
        cell = maze[r][c]
    except IndexError:
        return False
    if cell == "D":
        return left == 0
    if cell == "X" or left == 0:
        return False
    maze[r][c] = "X"
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if step(maze, r + dr, c + dc, left - 1):
            return True
    maze[r][c] = cell
    return False


def where(maze, letter):
    for r in range(len(maze)):
        for c in range(len(maze[r])):
            if maze[r][c] == letter:
                return r, c


answers = []
while True:
    n, m, t = (int(v) for v in input().split())
    if not n:
        break
    maze = []
    for _ in range(n):
        maze.append([ch for ch in input().strip()])
    sr, sc = where(maze, "S")
    er, ec = where(maze, "D")
    distance = abs(sr - er) + abs(sc - ec)
    if distance > t or distance % 2 != t % 2:
        answers.append("NO")
    else:
        answers.append("YES" if step(maze, sr, sc, t) else "NO")
print("\n".join(answers))
