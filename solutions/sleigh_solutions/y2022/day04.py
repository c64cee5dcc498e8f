"""Camp Cleanup: two ranges overlap from the later start to the earlier end.

One range contains the other exactly when that overlap is the whole of it.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, overlap

if TYPE_CHECKING:
    from random import Random

Pair = tuple[range, range]


def parse(text: str) -> list[Pair]:
    pairs = []
    for number, line in enumerate(match_lines(text, r"(\d+)-(\d+),(\d+)-(\d+)", like="3-9,7-12"), start=1):
        first, last, other_first, other_last = map(int, line.groups())
        if first > last or other_first > other_last:
            raise ValueError(f"line {number}: a range ends before it starts")
        pairs.append((range(first, last + 1), range(other_first, other_last + 1)))
    return pairs


def part1(pairs: list[Pair]) -> int:
    """Count the pairs in which one range contains the other."""
    return sum(overlap(*pair) in pair for pair in pairs)


def part2(pairs: list[Pair]) -> int:
    """Count the pairs that overlap at all."""
    return sum(bool(overlap(*pair)) for pair in pairs)


def fair_input(text: str) -> bool:
    """The sections are numbered from 1, without leading zeros."""
    return not any(number.startswith("0") for number in text.replace("-", " ").replace(",", " ").split())


def random_input(random: "Random", size: int) -> str:
    """Use few sections, around 10, so that ends coincide and the numbers differ in length."""
    ranges = ["{}-{}".format(*sorted(random.choices(range(8, 13), k=2))) for _ in range(2 * size)]
    return "\n".join(f"{one},{other}" for one, other in zip(ranges[::2], ranges[1::2], strict=True))
