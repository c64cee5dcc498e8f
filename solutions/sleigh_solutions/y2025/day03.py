"""Lobby: an earlier digit outweighs all the later ones, so each digit can be chosen greedily.

Take the highest battery that leaves enough others after it. Among equals take the first, since that leaves
the most to choose from.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"[1-9]+", like="4172635")]


def largest_joltage(bank: str, batteries: int) -> int:
    digits = ""
    start = 0
    for still_needed in reversed(range(batteries)):
        digit = max(bank[start : len(bank) - still_needed])
        digits += digit
        start = bank.index(digit, start) + 1
    return int(digits)


def total_joltage(banks: list[str], batteries: int) -> int:
    for number, bank in enumerate(banks, start=1):
        if len(bank) < batteries:
            raise ValueError(f"line {number}: expected at least {batteries} batteries, found {len(bank)}")
    return sum(largest_joltage(bank, batteries) for bank in banks)


def part1(banks: list[str]) -> int:
    """Add up the most that two batteries of each bank can give."""
    return total_joltage(banks, 2)


def part2(banks: list[str]) -> int:
    """Add up the most that twelve can give."""
    return total_joltage(banks, 12)


def fair_input(text: str, *, part: int = 1) -> bool:
    """The banks are of one length, and have more batteries than the part turns on."""
    banks = parse(text)
    return all(len(bank) == len(banks[0]) > (2 if part == 1 else 12) for bank in banks)


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Give each bank only a few joltages, so that the highest often comes twice, or last."""
    length = min(size + (2 if part == 1 else 12), 100)
    joltages = [random.sample("123456789", random.randint(2, 5)) for _ in range(1 + size // 3)]
    return "\n".join("".join(random.choices(each, k=length)) for each in joltages)
