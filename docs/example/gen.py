"""Prints one input: a count from 1 to 100, and then so many numbers from 0 to 1000."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 100)
print(count)
print(*(random.randint(0, 1000) for _ in range(count)))
