"""Code Chronicle: try all the keys in a lock at once, with a bit for each key.

For each column and each length of pin, one integer holds the keys that leave room for it. The keys that fit a
lock are the `&` of five of those.

Schematics may have any size, if all have the same. One that is listed twice counts as two locks, or two keys.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from sleigh.toolkit import bitboard, blocks, grid_rows


class Schematics(NamedTuple):
    locks: list[tuple[int, ...]]  # The length of each pin, with the top row.
    keys: list[str]  # As drawn.
    width: int
    height: int


def parse(text: str) -> Schematics:
    drawings = blocks(text)
    model = grid_rows(drawings[0], allowed="#.")
    width, height = len(model[0]), len(model)
    outline = drawings[0].replace("#", ".")
    locks, keys = [], []
    for number, drawing in enumerate(drawings):
        line = 1 + number * (height + 1)
        if drawing.replace("#", ".") != outline:
            grid_rows(drawing, allowed="#.", first_line=line)  # It names the very line, if it can.
            raise ValueError(
                f"line {line}: expected a schematic {width} wide and {height} high, like the first"
            )
        top, bottom = ("#", ".") if drawing[0] == "#" else (".", "#")
        columns = [drawing[x :: width + 1] for x in range(width)]
        for column in columns:
            if column[0] != top or column[-1] != bottom or bottom + top in column:
                raise ValueError(f"line {line}: this schematic is neither a lock nor a key")
        if top == "#":
            locks.append(tuple([column.index(".") for column in columns]))
        else:
            keys.append(drawing)
    return Schematics(locks, keys, width, height)


def part1(schematics: Schematics) -> int:
    """Count the pairs of a lock and a key that do not overlap."""
    locks, keys, width, height = schematics
    all_keys, row = "\n".join(keys), width + 1

    @cache
    def clear_of(column: int, pin: int) -> int:
        """Return the keys that are empty at the pin's tip, and so all the way up."""
        return bitboard(all_keys[(pin - 1) * row + column :: height * row], ".")

    pairs = 0
    for pins, copies in Counter(locks).items():
        fitting = -1  # Every bit.
        for column, pin in enumerate(pins):
            fitting &= clear_of(column, pin)
        pairs += copies * fitting.bit_count()
    return pairs


def fair_input(text: str) -> bool:
    """Schematics are 5 wide and 7 high, no two are alike, and there is both a lock and a key."""
    locks, keys, width, height = parse(text)
    return (width, height) == (5, 7) and 0 < len(set(locks)) == len(locks) and 0 < len(set(keys)) == len(keys)
