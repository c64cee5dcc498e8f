"""Code Chronicle: a key fits a lock just when no point is filled in both, so no heights are needed.

Schematics may have any size, if all have the same. One that is listed twice counts as two locks, or two keys.
"""

import re
from typing import NamedTuple

from sleigh.toolkit import Point, blocks, grid_rows, points_of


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
