"""Code Chronicle: a key fits a lock just when no point is filled in both, so no heights are needed.

Schematics may have any size, if all have the same. One that is listed twice counts as two locks, or two keys.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Point, blocks, grid_rows, points_of

if TYPE_CHECKING:
    from random import Random


class Schematics(NamedTuple):
    locks: list[set[Point]]  # The filled points of each.
    keys: list[set[Point]]
    size: Point


def parse(text: str) -> Schematics:
    drawings = blocks(text)
    model = grid_rows(drawings[0], allowed="#.")
    width, height = len(model[0]), len(model)
    schematics = Schematics(locks=[], keys=[], size=(width, height))
    for number, drawing in enumerate(drawings):
        line = 1 + number * (height + 1)
        rows = grid_rows(drawing, allowed="#.", first_line=line)
        if (len(rows[0]), len(rows)) != schematics.size:
            raise ValueError(f"line {line}: expected a schematic of {width} by {height}, like the first")
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        if all(re.fullmatch(r"#+\.+", column) for column in columns):
            schematics.locks.append(points_of(rows, "#"))
        elif all(re.fullmatch(r"\.+#+", column) for column in columns):
            schematics.keys.append(points_of(rows, "#"))
        else:
            raise ValueError(f"line {line}: this schematic is neither a lock nor a key")
    return schematics


def part1(schematics: Schematics) -> int:
    """Count the pairs of a lock and a key that do not overlap."""
    return sum(lock.isdisjoint(key) for lock in schematics.locks for key in schematics.keys)


def fair_input(text: str) -> bool:
    """Schematics are 5 wide and 7 high, no two are alike, and there is both a lock and a key."""
    locks, keys, size = parse(text)
    return size == (5, 7) and bool(locks and keys) and len(set(blocks(text))) == len(locks) + len(keys)


def random_input(random: "Random", size: int) -> str:
    """Cut keys that about fill a lock, so that many pairs only just fit or only just overlap."""

    def drawing(heights: list[int]) -> list[str]:
        return ["".join("#" if row <= height else "." for height in heights) for row in range(7)]

    drawings = []
    for _ in range(1 + size // 2):
        pins = random.choices(range(6), k=5)
        cuts = [min(max(5 - pin + random.choice([-2, -1, 0, 0, 0, 0, 1]), 0), 5) for pin in pins]
        drawings += ["\n".join(drawing(pins)), "\n".join(reversed(drawing(cuts)))]
    random.shuffle(drawings)
    return "\n\n".join(dict.fromkeys(drawings))
