"""Exits with 0 only if the input is valid."""

import sys

lines = sys.stdin.read().splitlines()
numbers = [int(word) for word in lines[1].split()]
assert len(lines) == 2 and int(lines[0]) == len(numbers)
assert 1 <= len(numbers) <= 100 and all(0 <= number <= 1000 for number in numbers)
