"""An Elephant Named Joseph: the winner follows a pattern that restarts at each power of two, or of three.

This is the Josephus problem. After the first theft, the game is that of one elf fewer, begun by the next elf.
Working up from a single elf gives these winners:

    elves     1  2  3  4  5  6  7  8  9 10
    left      1  1  3  1  3  5  7  1  3  5
    across    1  1  3  1  2  3  5  7  9  1

Stealing from the left, each further elf moves the winner on by two. Stealing from across, each moves the
winner on by one while the winner sits before the first victim, and by two after that.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> int:
    match_lines(one_line(text), r"[1-9]\d*", like="2500")
    return int(text)


def largest_power(base: int, most: int) -> int:
    power = 1
    while power * base <= most:
        power *= base
    return power


def part1(elves: int) -> int:
    """Find the winner when each elf steals from the next."""
    return 2 * (elves - largest_power(2, elves)) + 1


def part2(elves: int) -> int:
    """Find the winner when each elf steals from across the circle."""
    power = largest_power(3, elves)
    if elves == power:
        return elves
    beyond = elves - power
    return beyond if beyond <= power else power + 2 * (beyond - power)


def fair_input(text: str) -> bool:
    """There are enough elves to make a circle."""
    return parse(text) >= 3


def random_input(random: "Random", size: int) -> str:
    return str(random.randint(3, 9 * size))
