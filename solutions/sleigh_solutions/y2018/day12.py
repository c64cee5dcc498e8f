"""Subterranean Sustainability: the plants settle into a pattern that repeats as it glides along the row.

So keep the pattern, without the empty pots at its ends, apart from the number of its first pot. Once a
pattern comes back, each further cycle takes as many generations and moves it as far. The cycle may have any
length, and may move it either way or not at all.

The puzzle does not promise that the whole pattern repeats. It may break into clumps that keep their shapes
and drift apart, and then each is moved at its own speed. A pattern that does neither is refused.
"""

import re
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

MOST_POTS = 3_000_000  # This is summed over the generations. Real patterns repeat after about 20,000.

CLUMP = re.compile(r"#(?:\.{0,3}#)*")  # No note can see across a gap of four pots.


class Tunnel(NamedTuple):
    pots: str
    notes: dict[str, str]


class Row(NamedTuple):
    pattern: str  # From the first plant to the last.
    first: int


def parse(text: str) -> Tunnel:
    head, body = blocks(text, count=2)
    [state] = match_lines(one_line(head), r"initial state: ([#.]+)", like="initial state: ##..#")
    notes: dict[str, str] = {}
    lines = match_lines(body, r"([#.]{5}) => ([#.])", like="#..#. => #", first_line=3)
    for number, line in enumerate(lines, start=3):
        if notes.setdefault(line[1], line[2]) != line[2]:
            raise ValueError(f"line {number}: an earlier note says the opposite")
        if line[0] == "..... => #":
            raise ValueError(f"line {number}: this note would fill infinitely many pots")
    return Tunnel(state[1], notes)


def trimmed(pots: str, first: int) -> Row:
    return Row(pots.strip("."), first + pots.find("#"))


def spread(row: Row, notes: dict[str, str]) -> Row:
    padded = f"....{row.pattern}...."
    pots = [notes.get(padded[at : at + 5], ".") for at in range(len(padded) - 4)]
    return trimmed("".join(pots), row.first - 2)


def total(row: Row) -> int:
    return sum(number for number, pot in enumerate(row.pattern, start=row.first) if pot == "#")


def drifted(row: Row, notes: dict[str, str], generations: int) -> list[Row] | None:
    """Return the clumps after so many generations, if each keeps its shape and none gains on the next."""
    clumps = []
    speeds = []
    for clump in CLUMP.finditer(row.pattern):
        pattern, speed = spread(Row(clump[0], 0), notes)
        if pattern != clump[0]:
            return None
        speeds.append(speed)
        clumps.append(Row(pattern, row.first + clump.start() + generations * speed))
    return clumps if speeds == sorted(speeds) else None


def plant_sum(tunnel: Tunnel, generations: int) -> int:
    row = trimmed(tunnel.pots, 0)
    seen: dict[str, tuple[int, int]] = {}
    pots_seen = 0
    while generations > 0:
        if clumps := drifted(row, tunnel.notes, generations):
            return sum(map(total, clumps))
        if row.pattern in seen:
            generations_then, first_then = seen[row.pattern]
            cycles, generations = divmod(generations, generations_then - generations)
            row = Row(row.pattern, row.first + cycles * (row.first - first_then))
            seen.clear()  # Less than a cycle is left.
            continue
        pots_seen += len(row.pattern)
        if pots_seen > MOST_POTS:
            raise ValueError(f"the pattern has not repeated after {len(seen)} generations")
        seen[row.pattern] = generations, row.first
        row = spread(row, tunnel.notes)
        generations -= 1
    return total(row)


def part1(tunnel: Tunnel, *, generations: int = 20) -> int:
    """Add up the numbers of the pots that hold a plant after so many generations."""
    return plant_sum(tunnel, generations)


def part2(tunnel: Tunnel, *, generations: int = 50_000_000_000) -> int:
    """Add them up after far more."""
    return plant_sum(tunnel, generations)


def fair_input(text: str) -> bool:
    """All 32 notes are given. The plants survive, and soon settle into one shape that glides rightwards."""
    pots, notes = parse(text)
    row = trimmed(pots, 0)
    for _ in range(500):
        earlier, row = row, spread(row, notes)
        if row.pattern == earlier.pattern:
            return len(notes) == 32 and "#" in row.pattern and row.first > earlier.first
        if len(row.pattern) > 2 * len(pots) + 300:
            break
    return False


def random_input(random: "Random", size: int) -> str:
    """Make notes and a row of pots. Only the row can be short."""
    neighbourhoods = ["".join(pots) for pots in product(".#", repeat=5)]
    while True:
        state = "#" + "".join(random.choices("#.", k=min(3 * size, 99)))
        results = [".", *random.choices("#.", weights=(1, 2), k=31)]
        notes = [f"{pots} => {result}" for pots, result in zip(neighbourhoods, results, strict=True)]
        if fair_input(text := "\n".join([f"initial state: {state}", "", *random.sample(notes, 32)])):
            return text
