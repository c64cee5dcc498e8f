"""Unstable Diffusion: with the grove as the bits of one integer, all the elves look and move at once.

Shifting by 1 moves every elf east or west, and shifting by the width of a row moves them south or north. Only
two elves who face each other can propose the same tile: one who came from the side would be diagonally next
to them, which rules the move out. So north clashes only with south, and west only with east.

The grove is laid out anew, with a fresh margin, whenever an elf may have reached its rim. `day23_plain.py`
follows the rules with a set of points.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from sleigh.toolkit import bitboard, grid_rows

if TYPE_CHECKING:
    from random import Random

MARGIN = 16
NORTH, SOUTH, WEST, EAST = range(4)


def parse(text: str) -> list[str]:
    rows = grid_rows(text, allowed="#.")
    if "#" not in text:
        raise ValueError("expected at least one elf")
    return trimmed(rows)


def trimmed(rows: list[str]) -> list[str]:
    """Return the smallest rectangle that holds every elf."""
    ys = [y for y, row in enumerate(rows) if "#" in row]
    left, right = min(rows[y].index("#") for y in ys), max(rows[y].rindex("#") for y in ys)
    return [row[left : right + 1] for row in rows[ys[0] : ys[-1] + 1]]


def pack(rows: list[str]) -> tuple[int, int]:
    """Return the elves as bits, and the width of a row. There is a margin on every side."""
    width = len(rows[0]) + 2 * MARGIN
    return bitboard("." * (width * MARGIN) + "".join(row.center(width, ".") for row in rows), "#"), width


def unpack(elves: int, width: int) -> list[str]:
    cells = f"{elves:b}"[::-1].replace("1", "#").replace("0", ".")
    return trimmed([cells[start : start + width].ljust(width, ".") for start in range(0, len(cells), width)])


def spread(elves: int, width: int, order: deque[int]) -> int:
    """Return the elves after one round."""
    across = elves | (elves << 1) | (elves >> 1)
    along = elves | (elves << width) | (elves >> width)
    blocked = [across << width, across >> width, along << 1, along >> 1]
    undecided = elves & (blocked[NORTH] | blocked[SOUTH] | blocked[WEST] | blocked[EAST])
    going = [0] * 4
    for direction in order:
        still_undecided = undecided & blocked[direction]
        going[direction] = undecided ^ still_undecided
        undecided = still_undecided
    for back, forth, step in ((NORTH, SOUTH, width), (WEST, EAST, 1)):
        back_targets, forth_targets = going[back] >> step, going[forth] << step
        clashes = back_targets & forth_targets
        back_targets ^= clashes
        forth_targets ^= clashes
        # This flips the tiles that elves reach and those that they leave.
        elves ^= back_targets | forth_targets | (back_targets << step) | (forth_targets >> step)
    return elves


def each_round(rows: list[str]) -> Iterator[tuple[int, int, bool]]:
    """Yield the elves and the width of a row after each round, and whether any elf has moved in it."""
    order = deque([NORTH, SOUTH, WEST, EAST])
    while True:
        elves, width = pack(rows)
        for _ in range(MARGIN):
            before, elves = elves, spread(elves, width, order)
            order.rotate(-1)
            yield elves, width, elves != before
        rows = unpack(elves, width)


def part1(rows: list[str], *, rounds: int = 10) -> int:
    """Count the empty tiles in the smallest rectangle round the elves, after `rounds` rounds."""
    elves, width = pack(rows)
    if rounds:
        elves, width, _ = next(islice(each_round(rows), rounds - 1, None))
    return "".join(unpack(elves, width)).count(".")


def part2(rows: list[str]) -> int:
    """Find the first round in which no elf moves."""
    return next(number for number, (_, _, moved) in enumerate(each_round(rows), start=1) if not moved)


def fair_input(text: str, *, rounds: int = 10) -> bool:
    """The scan is square, and the elves do not come to rest within the rounds of part 1."""
    lines = text.split("\n")
    first_rounds = islice(each_round(parse(text)), rounds)
    return len(lines) == len(lines[0]) and all(moved for _, _, moved in first_rounds)


def random_input(random: "Random", size: int, *, rounds: int = 10) -> str:
    """Make a scan with elves on most tiles, since a small crowd must be dense to keep moving."""
    side = min(size + 2, 70)
    while True:
        for _ in range(20):
            cells = random.choice(["#.", "###."])
            text = "\n".join("".join(random.choices(cells, k=side)) for _ in range(side))
            if "#" in text and fair_input(text, rounds=rounds):
                return text
        side += 1  # So few elves settle too soon.
