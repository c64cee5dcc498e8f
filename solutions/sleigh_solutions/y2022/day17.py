"""Pyroclastic Flow: the tower repeats once the next rock, the next jet and all the rows that matter repeat.

Read the plain variant first: it compares a fixed number of rows.

Which rows matter? A fixed number of them is a guess, and some jets leave a column open for ever, so that the
outline of the tower never repeats. Instead, take a snapshot, and note the lowest row that any rock touches
from then on. Suppose that the same rock and jet come round again, and that the rows from there up to the top
of the snapshot now stand at the top of the tower. Then the rocks to come will meet just what those before
them met, and so on for ever.

    snapshot      later
                  |..#....|  <- The top.
                  |.###.#.|  <- If these rows are the same as those that mattered, the cycle is proven.
    |..#....|     |#.#.##.|
    |.###.#.|     |######.|  <- The lowest row that was touched in between.
    |#.##.#.|     |#.##.#.|

A new snapshot is taken whenever the number of rocks has doubled, so one soon lies within the cycle. A few
short patterns of jets drop rocks ever deeper down a shaft, so no cycle can be proven. Part 2 refuses them.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

# The chamber is one run of cells, in rows from the floor up. Each row ends in a wall, which is also the wall
# to the left of the next row.
ROW = 8
FLOOR, EMPTY_ROW = b"########", b".......#"
AIR, SOLID = b".#"
SHAPES = ["####", ".#. ### .#.", "..# ..# ###", "# # # #", "## ##"]
ROCKS = [
    [y * ROW + x for y, row in enumerate(shape.split()[::-1]) for x, cell in enumerate(row) if cell == "#"]
    for shape in SHAPES
]
GAP, TALLEST = 3, 4  # These are the empty rows under a new rock, and the most rows that a rock has.
PATIENCE = 1_000_000  # How many more pushes may follow the first hundred passes through the jets.


class Landing(NamedTuple):
    height: int
    lowest_touched: int
    pushes: int


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"[<>]+", like="<<><>")
    return [-1 if jet == "<" else 1 for jet in text]


def landings(chamber: bytearray, jets: list[int]) -> Iterator[Landing]:
    """Drop rocks into the chamber for ever. The floor is row 0, and the pushes are counted from the start."""

    def fits(rock: list[int], place: int) -> bool:
        for cell in rock:  # noqa: SIM110 (A generator would take twice as long.)
            if chamber[place + cell] != AIR:
                return False
        return True

    height = pushes = 0
    for rock in cycle(ROCKS):
        bottom = height + 1 + GAP
        chamber += EMPTY_ROW * (bottom + TALLEST - len(chamber) // ROW)
        place = bottom * ROW + 2
        while True:
            jet = jets[pushes % len(jets)]
            pushes += 1
            if fits(rock, place + jet):
                place += jet
            if not fits(rock, place - ROW):
                break
            place -= ROW
        for cell in rock:
            chamber[place + cell] = SOLID
        height = max(height, (place + rock[-1]) // ROW)
        yield Landing(height, place // ROW - 1, pushes)


def tower_height(jets: list[int], rocks: int) -> int:
    chamber = bytearray(FLOOR)
    heights = [0]
    snapshot, snapshot_rocks, snapshot_pushes, lowest = FLOOR, 0, 0, 0
    for dropped, (height, touched, pushes) in enumerate(islice(landings(chamber, jets), rocks), start=1):
        heights.append(height)
        lowest = min(lowest, touched)
        period, top = dropped - snapshot_rocks, (height + 1) * ROW
        is_in_step = period % len(ROCKS) == 0 and (pushes - snapshot_pushes) % len(jets) == 0
        if is_in_step and chamber.endswith(snapshot[lowest * ROW :], 0, top):
            cycles, rest = divmod(rocks - snapshot_rocks, period)
            return heights[snapshot_rocks + rest] + cycles * (height - heights[snapshot_rocks])
        if dropped >= 2 * snapshot_rocks:
            snapshot, snapshot_rocks, snapshot_pushes, lowest = bytes(chamber[:top]), dropped, pushes, height
        if pushes > 100 * len(jets) + PATIENCE:
            raise ValueError(f"the tower has not begun to repeat after {dropped} rocks")
    return heights[-1]


def part1(jets: list[int], *, rocks: int = 2022) -> int:
    """Find the height of the tower after `rocks` rocks."""
    return tower_height(jets, rocks)


def part2(jets: list[int], *, rocks: int = 1_000_000_000_000) -> int:
    """Find it after a trillion."""
    return tower_height(jets, rocks)


def fair_input(text: str, *, part: int = 1) -> bool:
    """Jets blow both ways, and at most four times in a row.

    Part 2 has no fewer jets than the puzzle's example, since very short patterns repeat in odd ways. Nor does
    a column stay open, since many solutions wait for the outline of the tower to repeat.
    """
    jets = parse(text)
    is_mixed = len(set(jets)) == 2 and "<<<<<" not in text and ">>>>>" not in text
    return is_mixed and (part == 1 or (len(jets) >= 40 and fills_every_column(jets)))


def fills_every_column(jets: list[int]) -> bool:
    """After a thousand rocks, has each column some rock in the upper half of the tower?"""
    chamber = bytearray(FLOOR)
    *_, last = islice(landings(chamber, jets), 1000)
    return all(SOLID in chamber[last.height // 2 * ROW + x :: ROW] for x in range(ROW))


def random_input(random: "Random", size: int, *, part: int = 2) -> str:
    """Make runs of one to four jets, to the left and to the right in turn."""
    length = 3 * size + (2 if part == 1 else 40)
    while True:
        directions = islice(cycle(random.sample("<>", 2)), length)
        text = "".join(jet * random.randint(1, 4) for jet in directions)[:length]
        if fair_input(text, part=part):
            return text
