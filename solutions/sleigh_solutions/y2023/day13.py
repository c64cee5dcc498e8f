"""Point of Incidence: fold the pattern along each line, and count the cells that do not match.

A mirror has no mismatch, and a mirror with a smudge has exactly one, so no smudge need ever be tried.
"""

from collections.abc import Sequence
from operator import ne
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, grid_rows

if TYPE_CHECKING:
    from random import Random


class Pattern(NamedTuple):
    first_line: int
    mismatches: dict[int, list[int]]
    """For a number of mismatches, the summary of each fold that has so many."""


def mismatches(rows: Sequence[str], fold: int) -> int:
    above, below = "".join(reversed(rows[:fold])), "".join(rows[fold:])
    return sum(map(ne, above, below))  # This stops with the shorter side.


def parse(text: str) -> list[Pattern]:
    patterns = []
    line = 1
    for block in blocks(text):
        rows = grid_rows(block, allowed=".#", first_line=line)
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        folds: dict[int, list[int]] = {}
        for weight, strips in (100, rows), (1, columns):
            for fold in range(1, len(strips)):
                folds.setdefault(mismatches(strips, fold), []).append(weight * fold)
        patterns.append(Pattern(line, folds))
        line += len(rows) + 1
    return patterns


def summary(pattern: Pattern, smudges: int) -> int:
    found = pattern.mismatches.get(smudges, [])
    if len(found) != 1:
        raise ValueError(f"line {pattern.first_line}: expected one line of reflection, found {len(found)}")
    return found[0]


def part1(patterns: list[Pattern]) -> int:
    """Summarize the lines of reflection."""
    return sum(summary(pattern, smudges=0) for pattern in patterns)


def part2(patterns: list[Pattern]) -> int:
    """Summarize the lines that reflect all but one smudge."""
    return sum(summary(pattern, smudges=1) for pattern in patterns)


def fair_input(text: str) -> bool:
    """Every pattern has one clean line of reflection and one smudged."""
    return all(len(pattern.mismatches.get(smudges, [])) == 1 for pattern in parse(text) for smudges in (0, 1))


def random_input(random: "Random", size: int) -> str:
    """Make patterns with two lines of reflection, and smudge a cell in the hope that it spoils just one."""

    def mirrored(length: int, folds: list[int]) -> list[int]:
        """Number the rows or the columns, so that those which a fold brings together have one number."""
        numbers = list(range(length))
        for fold in folds:
            for one, other in zip(reversed(range(fold)), range(fold, length), strict=False):
                numbers = [numbers[one] if number == numbers[other] else number for number in numbers]
        return numbers

    patterns: list[str] = []
    while len(patterns) <= size // 3:
        width, height = (2 * random.randint(1, min(size + 1, 8)) + 1 for _ in "xy")
        upright = random.randint(0, 2)
        xs = mirrored(width, random.sample(range(1, width), upright))
        ys = mirrored(height, random.sample(range(1, height), 2 - upright))
        cells = [random.choices(".#", k=width) for _ in ys]
        rows = [[cells[y][x] for x in xs] for y in ys]
        row, x = random.choice(rows), random.randrange(width)
        row[x] = "." if row[x] == "#" else "#"
        if fair_input(pattern := "\n".join(map("".join, rows))):
            patterns.append(pattern)
    return "\n\n".join(patterns)
