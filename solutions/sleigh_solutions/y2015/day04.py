"""The Ideal Stocking Stuffer: a hash cannot be steered, so the only way to gain is to try numbers in bulk.

Each further zero takes sixteen times as many tries, and six take about 17 million. `sleigh_solutions.md5`
hashes ten thousand numbers at a time in numpy. The variant `plain` tries them one by one.
"""

from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line
from sleigh_solutions.md5 import mine

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> str:
    match_lines(one_line(text), r"\w{1,32}", like="tinsel")
    return text


def part1(key: str, *, zeroes: int = 5) -> int:
    """Find the lowest positive number whose hash starts with so many zeroes."""
    number, _ = next(mine(key, zeroes, first=1))
    return number


def part2(key: str, *, zeroes: int = 6) -> int:
    """Do the same for one more zero."""
    return part1(key, zeroes=zeroes)


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices(ascii_lowercase, k=min(size, 8)))
