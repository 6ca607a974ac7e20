# expect: WA within-time
# Accepts a dog that arrives early.
import sys

Cell = tuple[int, int]


def escapes(free: set[Cell], at: Cell, door: Cell, left: int) -> bool:
    if at == door:
        return left >= 0
    x, y = at
    spare = left - abs(x - door[0]) - abs(y - door[1])
    if spare < 0:
        return False
    free.remove(at)
    for step in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if step in free and escapes(free, step, door, left - 1):
            return True
    free.add(at)
    return False


def main() -> None:
    words = iter(sys.stdin.read().split())
    for first in words:
        n, _, t = int(first), next(words), int(next(words))
        if n == 0:
            break
        cells = {(i, j): c for i in range(n) for j, c in enumerate(next(words))}
        where = {c: cell for cell, c in cells.items()}
        free = {cell for cell, c in cells.items() if c != "X"}
        ok = escapes(free, where["S"], where["D"], t)
        print("YES" if ok else "NO")


main()
