"""One-Time Pad: stretching one hash is a chain of 2016 links, but thousands of chains can advance together.

`sleigh_solutions.md5` does that in numpy. A large batch is cheaper for each hash, but hashes beyond the last
key are wasted. So the first batch is about as many as a lucky salt needs, and small ones follow. The variant
`plain` stretches one hash at a time.

Five in a row are rare. Noting them as the hashes arrive saves a scan of 1000 hashes for each triple.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import md5
from itertools import count, islice
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line
from sleigh_solutions.md5 import rehash

if TYPE_CHECKING:
    from random import Random

TRIPLE = re.compile(r"(.)\1\1")
QUINTUPLE = re.compile(r"(.)\1{4}")
WINDOW = 1000
HASHES_FOR_A_KEY = 280  # This is a little below the average. It affects only the speed.
SMALLEST_BATCH, LARGEST_BATCH = 4000, 20_000


def parse(text: str) -> str:
    match_lines(one_line(text), r"\w+", like="pepper")
    return text


def hashes(salt: str, stretch: int, first_batch: int) -> Iterator[str]:
    indexes = count()
    size = first_batch
    while True:
        batch = [md5(f"{salt}{index}".encode()).hexdigest() for index in islice(indexes, size)]
        yield from rehash(batch, stretch)
        size = SMALLEST_BATCH


def key_indexes(stream: Iterator[str]) -> Iterator[int]:
    """Judge each index when the last hash of its window arrives."""
    triples: dict[int, str] = {}
    latest_quintuple: dict[str, int] = defaultdict(int)
    for newest, digest in enumerate(stream):
        if triple := TRIPLE.search(digest):
            triples[newest] = triple[1]
            for digit in QUINTUPLE.findall(digest):
                latest_quintuple[digit] = newest
        index = newest - WINDOW
        if index in triples and latest_quintuple[triples[index]] > index:
            yield index


def last_key(salt: str, keys: int, stretch: int) -> int:
    if keys < 1 or stretch < 0:
        raise ValueError(f"keys must be 1 or more and stretch 0 or more, not {keys} and {stretch}")
    stream = hashes(salt, stretch, first_batch=min(keys * HASHES_FOR_A_KEY + WINDOW, LARGEST_BATCH))
    return next(islice(key_indexes(stream), keys - 1, None))


def part1(salt: str, *, keys: int = 64) -> int:
    """Find the index that gives the last key of the pad."""
    return last_key(salt, keys, stretch=0)


def part2(salt: str, *, keys: int = 64, stretch: int = 2016) -> int:
    """Find it when each hash is hashed again so many times."""
    return last_key(salt, keys, stretch)


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices(ascii_lowercase, k=min(size, 8)))
