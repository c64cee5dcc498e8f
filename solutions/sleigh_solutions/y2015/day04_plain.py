"""The Ideal Stocking Stuffer: hash one number after another until a hash starts with enough zeroes."""

from hashlib import md5
from itertools import count

from sleigh_solutions.y2015.day04 import parse as parse


def part1(key: str, *, zeroes: int = 5) -> int:
    """Find the lowest positive number whose hash starts with so many zeroes."""
    start = "0" * zeroes
    return next(number for number in count(1) if md5(f"{key}{number}".encode()).hexdigest().startswith(start))


def part2(key: str, *, zeroes: int = 6) -> int:
    """Do the same for one more zero."""
    return part1(key, zeroes=zeroes)
