"""Laboratories: timelines that reach the same place have the same future, so each column needs only a count.

Read the plain variant first: it starts with a set of beams.

The counts move down a row at a time, and a splitter hands its count to both sides, as in Pascal's triangle.

The puzzle does not say what becomes of a beam that is split onto another splitter, or out through the side.
Real manifolds have neither case, and they are refused.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random


class Outcome(NamedTuple):
    splits: int
    timelines: int


def parse(text: str) -> list[str]:
    rows = grid_rows(text, allowed=".S^")
    if text.count("S") != 1:
        raise ValueError(f"expected exactly one 'S' in the grid, found {text.count('S')}")
    for number, row in enumerate(rows, start=1):
        if "^^" in f"^{row}^":
            raise ValueError(f"line {number}: expected room for a beam on both sides of each splitter")
    return rows


def follow_beam(rows: list[str]) -> Outcome:
    timelines = [0] * len(rows[0])
    splits = 0
    for row in rows:
        for column, cell in enumerate(row):
            if cell == "S":
                timelines[column] = 1
            elif cell == "^" and timelines[column]:
                splits += 1
                timelines[column - 1] += timelines[column]
                timelines[column + 1] += timelines[column]
                timelines[column] = 0
    return Outcome(splits, sum(timelines))


def part1(rows: list[str]) -> int:
    """Count the splitters that a beam reaches."""
    return follow_beam(rows).splits


def part2(rows: list[str]) -> int:
    """Count the paths that one particle can take."""
    return follow_beam(rows).timelines


def full_tree(levels: int) -> str:
    """Draw the manifold that has a splitter wherever a real one of its size may."""
    marks = ["S", *(".".join("^" * level) for level in range(1, levels + 1))]
    width = 2 * levels + 1
    return "\n".join(row.center(width, ".") for mark in marks for row in (mark, ""))


def fair_input(text: str) -> bool:
    """The splitters are some of those in a full triangle under the start, and its tip is among them."""
    rows = parse(text)
    full = full_tree(len(rows) // 2 - 1)
    return (len(text) == len(full) and len(rows) > 2 and "^" in rows[2]) and all(
        cell == allowed or (cell, allowed) == (".", "^") for cell, allowed in zip(text, full, strict=True)
    )


def random_input(random: "Random", size: int) -> str:
    top, tip, rest = full_tree(size + 1).partition("^")
    return top + tip + "".join("." if cell == "^" and random.random() < 0.3 else cell for cell in rest)
