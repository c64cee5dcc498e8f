"""Plutonian Pebbles: the stones are countless, but the numbers on them are few.

Read the plain variant first: it starts by building the line of stones.

A stone's future depends on its number alone, not on its place in the line, and a real input only ever shows
some 4,000 numbers. So keep a count for each number, and let all the stones that show it change together.
"""

from collections import Counter, defaultdict
from functools import cache
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    stones = int_list(one_line(text), " ")
    if min(stones) < 0:
        raise ValueError(f"line 1: expected numbers of 0 or more, found {min(stones)}")
    return stones


@cache
def blink(stone: int) -> tuple[int, ...]:
    if stone == 0:
        return (1,)
    digits = str(stone)
    half, is_odd = divmod(len(digits), 2)
    if is_odd:
        return (stone * 2024,)
    return int(digits[:half]), int(digits[half:])


def count_stones(stones: list[int], blinks: int) -> int:
    if blinks < 0:
        raise ValueError(f"blinks must be 0 or more, not {blinks}")
    counts: dict[int, int] = Counter(stones)
    for _ in range(blinks):
        before, counts = counts, defaultdict(int)
        for stone, count in before.items():
            for successor in blink(stone):
                counts[successor] += count
    return sum(counts.values())


def part1(stones: list[int], *, blinks: int = 25) -> int:
    """Count the stones after `blinks` blinks."""
    return count_stones(stones, blinks)


def part2(stones: list[int], *, blinks: int = 75) -> int:
    """Count them after many more."""
    return count_stones(stones, blinks)


def fair_input(text: str, *, blinks: int = 25) -> bool:
    """There are two stones or more, all different and with no leading zero, and there is a blink."""
    return blinks > 0 and " " in text and text == " ".join(map(str, dict.fromkeys(parse(text))))


def random_input(random: "Random", size: int) -> str:
    """Engrave numbers that are rich in zeros, since a half loses those that lead it."""
    stones: list[int] = []
    while len(stones) < min(size + 1, 8):
        stone = int("".join(random.choices("0000123456789", k=random.randint(1, min(size + 3, 7)))))
        if stone not in stones:
            stones.append(stone)
    return " ".join(map(str, stones))
