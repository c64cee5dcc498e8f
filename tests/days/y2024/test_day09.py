import random

import pytest

from sleigh_solutions.y2024.day09 import parse, part1, part2


def plain(text, part):
    disk = [None if i % 2 else i // 2 for i, digit in enumerate(text) for _ in range(int(digit))]
    if part == 1:
        pieces = [(i, 1) for i, file in enumerate(disk) if file is not None]
    else:
        pieces = [(disk.index(file), disk.count(file)) for file in sorted(set(disk) - {None})]
    for start, size in reversed(pieces):
        for to in range(start):
            if disk[to : to + size] == [None] * size:
                disk[to : to + size], disk[start : start + size] = disk[start : start + size], [None] * size
                break
    return sum(i * file for i, file in enumerate(disk) if file)


@pytest.mark.parametrize("digits", ["0", "01", "0012", "123", "019", "0123456789"])
def test_agrees_with_the_plain_method(digits):
    rng = random.Random(digits)
    for _ in range(25):
        text = "".join(rng.choices(digits, k=rng.randint(1, 24)))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text
