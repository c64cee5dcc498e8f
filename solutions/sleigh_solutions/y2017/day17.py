"""Spinlock: 0 stays at the front, so part 2 needs no buffer, only the last value inserted at position 1.

That can happen only when the spinlock wraps round the end. As the buffer grows it wraps ever more rarely,
and a division skips all the insertions in between.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> int:
    match_lines(one_line(text), r"[1-9]\d*", like="120")
    return int(text)


def check(insertions: int) -> None:
    if insertions < 1:
        raise ValueError(f"insertions must be 1 or more, not {insertions}")


def part1(steps: int, *, insertions: int = 2017) -> int:
    """Find the value after the last one inserted."""
    check(insertions)
    buffer = [0]
    position = 0
    for value in range(1, insertions + 1):
        position = (position + steps) % len(buffer) + 1
        buffer.insert(position, value)
    return buffer[(position + 1) % len(buffer)]


def part2(steps: int, *, insertions: int = 50_000_000) -> int:
    """Find the value after 0."""
    check(insertions)
    position = after_zero = 0
    value = 1  # The next value to insert is also the buffer's length.
    while value <= insertions:
        position = (position + steps) % value + 1
        if position == 1:
            after_zero = value
        # An insertion moves the position by steps + 1 and the end by 1, so the gap closes by steps.
        skipped = (value - position) // steps
        position += skipped * (steps + 1)
        value += skipped + 1
    return after_zero


def random_input(random: "Random", size: int) -> str:
    return str(random.randint(2, min(9 * size, 399)))
