"""Calorie Counting: only each elf's total matters, and both answers are at the top of the sorted totals."""

from typing import TYPE_CHECKING

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

TOP_ELVES = 3


def parse(text: str) -> list[int]:
    """Return the calories that each elf carries, most first."""
    totals = []
    line = 1
    for block in blocks(text):
        snacks = match_lines(block, r"\d+", like="4200", first_line=line)
        totals.append(sum(int(snack[0]) for snack in snacks))
        line += len(snacks) + 1
    return sorted(totals, reverse=True)


def part1(totals: list[int]) -> int:
    """Find the most calories that one elf carries."""
    return totals[0]


def part2(totals: list[int]) -> int:
    """Add up the calories of the top three elves."""
    if len(totals) < TOP_ELVES:
        raise ValueError(f"expected at least {TOP_ELVES} elves, found {len(totals)}")
    return sum(totals[:TOP_ELVES])


def fair_input(text: str) -> bool:
    """There are at least three elves, the top three do not tie, and every snack has some calories."""
    leaders = set(parse(text)[:TOP_ELVES])
    return len(leaders) == TOP_ELVES and not any(snack.startswith("0") for snack in text.split())


def random_input(random: "Random", size: int) -> str:
    """Hand out small snacks, so that some recur and the totals differ in length."""
    while True:
        elves = [
            [str(random.randint(1, 9 + size)) for _ in range(random.randint(1, 3))] for _ in range(size + 2)
        ]
        if fair_input(text := "\n\n".join(map("\n".join, elves))):
            return text
