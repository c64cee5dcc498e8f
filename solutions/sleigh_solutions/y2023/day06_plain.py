"""Wait For It: a short race can try every hold, and a long one needs only the shortest hold that wins.

The distance is hold * (time - hold), which is the same for a hold and for time - hold. So as many holds lose
at the long end as at the short end, and the quadratic formula says where the losing stops.
"""

from math import isqrt, prod

from sleigh.toolkit import match_lines

Sheet = tuple[list[str], list[str]]  # The times and the records, as they are written.


def parse(text: str) -> Sheet:
    first, _, second = text.partition("\n")
    match_lines(first, r"Time:( +\d+)+", like="Time: 8 12")
    match_lines(second, r"Distance:( +\d+)+", like="Distance: 11 30", first_line=2)
    return first.split()[1:], second.split()[1:]


def wins(hold: int, time: int, record: int) -> bool:
    return hold * (time - hold) > record


def part1(sheet: Sheet) -> int:
    """Multiply the numbers of ways to win each race."""
    times, records = sheet
    races = zip(map(int, times), map(int, records), strict=True)
    return prod(sum(wins(hold, time, record) for hold in range(time + 1)) for time, record in races)


def part2(sheet: Sheet) -> int:
    """Count the ways to win the one race that is left without the spaces."""
    time, record = (int("".join(numbers)) for numbers in sheet)
    if not wins(time // 2, time, record):  # No hold goes further than this one.
        return 0
    shortest = (time - isqrt(time**2 - 4 * record)) // 2
    while not wins(shortest, time, record):
        shortest += 1
    longest = time - shortest
    return longest - shortest + 1
