"""Lobby: an earlier digit outweighs all the later ones, so each digit can be chosen greedily.

Take the highest battery that leaves enough others after it. Among equals take the first, since that leaves
the most to choose from.
"""

from sleigh.toolkit import match_lines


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
