"""Wait For It: the distance is a parabola in the time held, so the winning holds lie between two roots.

Read the plain variant first: it tries every hold in the short races.

A hold wins if hold * (time - hold) >= record + 1. Completing the square turns that into

    (2 * hold - time) ** 2 <= time ** 2 - 4 * (record + 1)

which an integer square root solves exactly. A hold that only equals the record is never counted.
"""

from math import isqrt, prod
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


Race = tuple[str, str]  # The time and the record stay as text, since part 2 joins their digits.


def parse(text: str) -> list[Race]:
    first, _, second = text.partition("\n")
    match_lines(first, r"Time:( +\d+)+", like="Time: 8 12")
    match_lines(second, r"Distance:( +\d+)+", like="Distance: 11 30", first_line=2)
    times, records = first.split()[1:], second.split()[1:]
    if len(times) != len(records):
        raise ValueError(f"line 2: expected {len(times)} distances, one for each time, found {len(records)}")
    return list(zip(times, records, strict=True))


def ways_to_win(time: int, record: int) -> int:
    discriminant = time**2 - 4 * (record + 1)
    if discriminant < 0:
        return 0
    longest = (time + isqrt(discriminant)) // 2
    shortest = time - longest
    return longest - shortest + 1


def part1(races: list[Race]) -> int:
    """Multiply the numbers of ways to win each race."""
    return prod(ways_to_win(int(time), int(record)) for time, record in races)


def part2(races: list[Race]) -> int:
    """Count the ways to win the one race that is left without the spaces."""
    times, records = zip(*races, strict=True)
    return ways_to_win(int("".join(times)), int("".join(records)))


def fair_input(text: str) -> bool:
    """Every race can be won, the long one too, and no number starts with a zero."""
    races = parse(text)
    return " 0" not in text and part1(races) > 0 and part2(races) > 0


def random_input(random: "Random", size: int) -> str:
    """Make up to four races, in which some hold often just equals the record."""
    while True:
        times = [random.randint(3, min(12 * size, 99)) for _ in range(random.randint(1, min(size + 1, 4)))]
        holds = [random.randint(1, time // 2) for time in times]
        records = [
            hold * (time - hold) - random.randint(0, 1) for hold, time in zip(holds, times, strict=True)
        ]
        rows = {"Time:": times, "Distance:": records}
        text = "\n".join(f"{title:9}" + "".join(f"{each:6}" for each in row) for title, row in rows.items())
        if fair_input(text):
            return text
