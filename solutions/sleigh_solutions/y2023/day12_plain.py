"""Hot Springs: the first spring either works or starts the first group, and the rest is a shorter row.

Many different choices leave the same springs and groups, so remembering each count makes part 2 quick.
"""

from functools import cache

from sleigh_solutions.y2023.day12 import Row
from sleigh_solutions.y2023.day12 import parse as parse


def arrangements(springs: str, groups: list[int]) -> int:
    springs += "."  # Now the last group has a gap after it too.

    @cache
    def ways(start: int, placed: int) -> int:
        """Count the ways to fill the row from `start` on, when so many groups are already placed."""
        if placed == len(groups):
            return 0 if "#" in springs[start:] else 1
        end = start + groups[placed]
        if end >= len(springs):
            return 0
        count = 0
        if springs[start] != "#":
            count += ways(start + 1, placed)
        if "." not in springs[start:end] and springs[end] != "#":
            count += ways(end + 1, placed + 1)
        return count

    return ways(0, 0)


def part1(rows: list[Row]) -> int:
    """Add up the arrangements of each row."""
    return sum(arrangements(springs, groups) for springs, groups in rows)


def part2(rows: list[Row], *, copies: int = 5) -> int:
    """Add them up after unfolding each row."""
    return sum(arrangements("?".join([springs] * copies), groups * copies) for springs, groups in rows)
