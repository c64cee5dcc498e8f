"""Linen Layout: after the first towel, the rest of a design is a shorter design, so recurse and remember."""

from functools import cache

from sleigh.toolkit import blocks, match_lines, one_line

Onsen = tuple[set[str], list[str]]  # The towels and the designs.


def parse(text: str) -> Onsen:
    towels, designs = blocks(text, count=2)
    match_lines(one_line(towels), r"[wubrg]+(?:, [wubrg]+)*", like="w, ub, rgg")
    match_lines(designs, r"[wubrg]+", like="ubwrgg", first_line=3)
    return set(towels.split(", ")), designs.split("\n")


def remainders(design: str, towels: set[str]) -> list[str]:
    """Return what is left of the design after each towel that could come first."""
    return [design.removeprefix(towel) for towel in towels if design.startswith(towel)]


def part1(onsen: Onsen) -> int:
    """Count the designs that are possible."""
    towels, designs = onsen

    @cache
    def is_possible(design: str) -> bool:
        return not design or any(is_possible(rest) for rest in remainders(design, towels))

    return sum(is_possible(design) for design in designs)


def part2(onsen: Onsen) -> int:
    """Add up the ways to make each design."""
    towels, designs = onsen

    @cache
    def ways(design: str) -> int:
        return sum(ways(rest) for rest in remainders(design, towels)) if design else 1

    return sum(ways(design) for design in designs)
