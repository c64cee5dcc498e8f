"""Calorie Counting: only each elf's total matters, and both answers are at the top of the sorted totals."""

from sleigh.toolkit import blocks, match_lines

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
    """There are at least three elves, and every snack has some calories."""
    return len(parse(text)) >= TOP_ELVES and not any(snack.startswith("0") for snack in text.split())
