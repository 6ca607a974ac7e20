import sys

lines = sys.stdin.read().splitlines()


def go(pos, left):
    if pos == goal:
        return left == 0
    if abs(pos[0] - goal[0]) + abs(pos[1] - goal[1]) > left:
        return False
    free.discard(pos)
    r, c = pos
    ok = any(go(q, left - 1) for q in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] if q in free)
    free.add(pos)
    return ok


p = 0
while p < len(lines):
    head = lines[p].split()
    if head[0] == 0:
        break
    n = int(head[0])
    t = int(head[2])
    cells = {(r, c): ch for r in range(n) for c, ch in enumerate(lines[p + 1 + r])}
    p += n + 1
    free = set(k for k in cells if cells[k] != 'X')
    begin = [k for k in cells if cells[k] == 'S'][0]
    goal = [k for k in cells if cells[k] == 'D'][0]
    if (sum(begin) + sum(goal) + t) % 2 == 1 or t >= len(free):
        print('NO')
    elif go(begin, t):
        print('YES')
    else:
        print('NO')
