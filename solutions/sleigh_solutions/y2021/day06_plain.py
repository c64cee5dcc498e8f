"""Lanternfish: a small school can be followed fish by fish, but a large one must be counted by timer.

Fish with the same timer behave alike, so nine counts describe a school of any size.
"""

from sleigh.toolkit import int_list, match_lines, one_line

PARENT, NEWBORN = 6, 8


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"[0-8](?:,[0-8])*", like="2,0,8")
    return int_list(text, ",")


def part1(timers: list[int], *, days: int = 80) -> int:
    """Count the fish after `days` days."""
    for _ in range(days):
        young = [NEWBORN] * timers.count(0)
        timers = [PARENT if timer == 0 else timer - 1 for timer in timers] + young
    return len(timers)


def part2(timers: list[int], *, days: int = 256) -> int:
    """Count the fish after many more days."""
    counts = [timers.count(timer) for timer in range(NEWBORN + 1)]
    for _ in range(days):
        spawning = counts.pop(0)  # Every other count moves down a place.
        counts[PARENT] += spawning
        counts.append(spawning)
    return sum(counts)
