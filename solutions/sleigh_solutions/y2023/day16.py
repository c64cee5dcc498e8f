"""The Floor Will Be Lava: a splitter lights the same tiles whichever beam it splits, so work those out once.

Read the plain variant first: it follows every beam tile by tile.

A beam runs without branching until it leaves the grid or hits the flat side of a splitter. Each splitter
starts with the tiles of its own two beams, and then takes in those of the splitters that they hit, until
nothing changes. A beam from the edge then costs only its run up to the first split.

A set of tiles is an integer with a bit for each, which makes the many unions cheap.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random


UP, RIGHT, DOWN, LEFT = range(4)  # These index `Grid.steps`.
MIRRORS = {
    "/": {UP: RIGHT, RIGHT: UP, DOWN: LEFT, LEFT: DOWN},
    "\\": {UP: LEFT, LEFT: UP, DOWN: RIGHT, RIGHT: DOWN},
}
SPLITTERS = {"|": (UP, DOWN), "-": (LEFT, RIGHT)}
OUTSIDE = " "


class Beam(NamedTuple):
    tiles: int
    splitter: int | None
    """The place at which it splits, if it does."""


class Contraption(NamedTuple):
    grid: Grid
    lit_by: dict[int | None, int]
    """All the tiles that are lit by a split at each splitter."""

    def energized(self, place: int, heading: int) -> int:
        beam = trace(self.grid, place, heading)
        return (beam.tiles | self.lit_by[beam.splitter]).bit_count()


def trace(grid: Grid, place: int, heading: int) -> Beam:
    """Follow a beam that enters `place`."""
    start = place, heading
    tiles = 0
    while (tile := grid.cells[place]) != OUTSIDE:
        tiles |= 1 << place
        if tile in MIRRORS:
            heading = MIRRORS[tile][heading]
        elif tile in SPLITTERS and heading not in SPLITTERS[tile]:
            return Beam(tiles, place)
        place += grid.steps[heading]
        # Beams that do not split never merge either, so one that goes in a circle comes back to its start.
        if (place, heading) == start:
            break
    return Beam(tiles, None)


def parse(text: str) -> Contraption:
    grid = Grid(text, allowed="./\\|-", border=OUTSIDE)
    lit_by: dict[int | None, int] = {None: 0}
    hits = []
    for place, tile in enumerate(grid.cells):
        if tile in SPLITTERS:
            one, other = (trace(grid, place, heading) for heading in SPLITTERS[tile])
            lit_by[place] = one.tiles | other.tiles
            hits += [(place, one.splitter), (place, other.splitter)]
    before = None
    while lit_by != before:
        before = lit_by.copy()
        for splitter, hit in hits:
            lit_by[splitter] |= lit_by[hit]
        hits.reverse()  # Sweeping both ways in turn carries the tiles up the grid as fast as down.
    return Contraption(grid, lit_by)


def part1(contraption: Contraption) -> int:
    """Count the tiles that a beam energizes from the top left corner, heading right."""
    return contraption.energized(contraption.grid.stride + 1, RIGHT)


def part2(contraption: Contraption) -> int:
    """Find the most that a beam from any edge energizes."""
    grid = contraption.grid
    return max(
        contraption.energized(place + step, heading)
        for place, tile in enumerate(grid.cells)
        if tile == OUTSIDE
        for heading, step in enumerate(grid.steps)
        if 0 <= place + step < len(grid.cells) and grid.cells[place + step] != OUTSIDE
    )


def fair_input(text: str) -> bool:
    """The grid is square, and has more than one tile."""
    grid = parse(text).grid
    return grid.width == grid.height > 1


def random_input(random: "Random", size: int) -> str:
    """Crowd a small grid with mirrors and splitters, so that beams split at the edges and go in circles."""
    side = size + 1
    weights = [random.randint(1, 2 * side), 1, 1, 1, 1]
    return "\n".join("".join(random.choices("./\\|-", weights, k=side)) for _ in range(side))
