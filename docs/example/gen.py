"""Prints one input: a count from 1 to 100, and then so many small numbers."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 100)
print(count)
print(*(random.randint(0, 9) for _ in range(count)))
