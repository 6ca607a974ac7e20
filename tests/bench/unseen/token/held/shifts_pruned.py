import sys

STRIDE = 7  # one spare column keeps the rows apart


def grow(mask):
    return mask | mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE


def can_leave(dog, door, tiles, t):
    failed = set()

    def step(at, tiles, remain):
        if remain == 0 or at == door:
            return remain == 0 and at == door
        # spread out from the door, no further than the time allows
        region = door
        for _ in range(remain - 1):
            wider = grow(region) & tiles
            if wider == region:
                break
            region = wider
        if bin(region).count("1") < remain:
            return False
        key = (at, region, remain)
        if key in failed:
            return False
        for to in (at << 1, at >> 1, at << STRIDE, at >> STRIDE):
            if to & region and step(to, region ^ to, remain - 1):
                return True
        failed.add(key)
        return False

    return step(dog, tiles, t)


def main():
    tokens = sys.stdin.read().split()[::-1]
    while tokens:
        n, m, t = [int(tokens.pop()) for _ in range(3)]
        if n == m == t == 0:
            return
        tiles = dog = door = 0
        parity = t
        for y in range(n):
            row = tokens.pop()
            for x in range(m):
                bit = 1 << (y * STRIDE + x)
                if row[x] in ".D":
                    tiles |= bit
                if row[x] == "S":
                    dog = bit
                    parity += x + y
                elif row[x] == "D":
                    door = bit
                    parity -= x + y
        good = parity % 2 == 0 and can_leave(dog, door, tiles, t)
        sys.stdout.write("YES\n" if good else "NO\n")


main()
