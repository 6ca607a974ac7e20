import sys

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find(board, ch):
    for y, line in enumerate(board):
        x = line.find(ch)
        if x != -1:
            return y, x


def escape(board, here, door, time_left, path=[]):
    if here == door:
        return time_left == 0
    gap = time_left - abs(here[0] - door[0]) - abs(here[1] - door[1])
    if gap < 0 or gap % 2 != 0:
        return False
    path.append(here)
    for dy, dx in MOVES:
        y, x = here[0] + dy, here[1] + dx
        if y in range(len(board)) and x in range(len(board[0])):
            if board[y][x] != 'X' and (y, x) not in path:
                if escape(board, (y, x), door, time_left - 1, path):
                    return True
    path.pop()
    return False


for line in sys.stdin:
    n, m, t = map(int, line.split())
    if (n, m, t) == (0, 0, 0):
        break
    board = [sys.stdin.readline().rstrip() for i in range(n)]
    if escape(board, find(board, 'S'), find(board, 'D'), t):
        print('YES')
    else:
        print('NO')
