"""One-Time Pad: each hash is looked at up to a thousand times, so remember it and stretch it only once."""

from functools import cache
from hashlib import md5
from itertools import count, islice

from sleigh_solutions.y2016.day14 import TRIPLE, WINDOW
from sleigh_solutions.y2016.day14 import parse as parse


def last_key(salt: str, keys: int, stretch: int) -> int:
    @cache
    def hash_at(index: int) -> str:
        text = f"{salt}{index}"
        for _ in range(1 + stretch):
            text = md5(text.encode()).hexdigest()
        return text

    def is_key(index: int) -> bool:
        triple = TRIPLE.search(hash_at(index))
        later = range(index + 1, index + 1 + WINDOW)
        return triple is not None and triple[1] * 5 in " ".join(map(hash_at, later))

    return next(islice(filter(is_key, count()), keys - 1, None))


def part1(salt: str, *, keys: int = 64) -> int:
    """Find the index that gives the last key of the pad."""
    return last_key(salt, keys, stretch=0)


def part2(salt: str, *, keys: int = 64, stretch: int = 2016) -> int:
    """Find it when each hash is hashed again so many times."""
    return last_key(salt, keys, stretch)
