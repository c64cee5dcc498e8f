"""Full of Hot Air: SNAFU is base 5 with each digit lowered by 2, so adding 2 before dividing finds one."""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

DIGITS = "=-012"
BASE, LOWERED_BY = 5, 2


def from_snafu(snafu: str) -> int:
    number = 0
    for digit in snafu:
        number = number * BASE + (DIGITS.index(digit) - LOWERED_BY)
    return number


def to_snafu(number: int) -> str:
    snafu = ""
    while number:
        number, index = divmod(number + LOWERED_BY, BASE)
        snafu = DIGITS[index] + snafu
    return snafu or "0"


def parse(text: str) -> list[int]:
    return [from_snafu(line[0]) for line in match_lines(text, r"[-=012]+", like="2-=10")]


def part1(requirements: list[int]) -> str:
    """Add up the fuel requirements, in SNAFU."""
    return to_snafu(sum(requirements))


def fair_input(text: str) -> bool:
    """Every requirement is positive, and has no leading zero."""
    return all(line.startswith(("1", "2")) for line in text.split("\n"))


def random_input(random: "Random", size: int) -> str:
    """Make requirements. From size 7 on, some are long enough to overflow 32 bits."""
    lengths = [random.randint(0, min(2 * size + 1, 19)) for _ in range(size)]
    return "\n".join(random.choice("12") + "".join(random.choices(DIGITS, k=length)) for length in lengths)
