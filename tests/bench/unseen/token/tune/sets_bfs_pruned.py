import sys
from collections import deque


def neighbours(cell):
    r, c = cell
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def distances(door, floor):
    """Steps from the door to each cell that is still standing."""
    dist = {door: 0}
    queue = deque([door])
    while queue:
        cur = queue.popleft()
        for nxt in neighbours(cur):
            if nxt in floor and nxt not in dist:
                dist[nxt] = dist[cur] + 1
                queue.append(nxt)
    return dist


def escape(cell, door, floor, left):
    if cell == door:
        return left == 0
    if left <= 0:
        return False
    dist = distances(door, floor)
    if len(dist) < left:
        return False
    for nxt in neighbours(cell):
        if nxt in dist and dist[nxt] < left:
            floor.remove(nxt)
            if escape(nxt, door, floor, left - 1):
                return True
            floor.add(nxt)
    return False


words = iter(sys.stdin.read().split())
for word in words:
    n, m, t = int(word), int(next(words)), int(next(words))
    if not n:
        break
    floor = set()
    for i in range(n):
        for j, ch in enumerate(next(words)):
            if ch == 'S':
                start = (i, j)
            elif ch != 'X':
                floor.add((i, j))
            if ch == 'D':
                door = (i, j)
    same_colour = (sum(start) + sum(door) + t) % 2 == 0
    print('YES' if same_colour and escape(start, door, floor, t) else 'NO')
