"""Christmas Tree Farm: packing is hard in general, but two bounds on area settle every real region.

The presents cannot fit if they have more cells than the region. They do fit if each can have a 3x3 square to
itself. The puzzle does not promise that one of these holds, so any other region is searched.

The search sweeps the region in rows, along its shorter side. At each free cell it either starts a present or
leaves the cell empty, which it can afford only so often. The past then matters only through the presents that
are left and the cells that stick out ahead, so many packings merge into one state:

    A A A . B B B
    A . > . . B .     The sweep is at >, and only the cells from there on are remembered.
    A A A . B B B

That copes with small regions. A search that grows too large is refused, and never guessed at.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Point, blocks, grid_rows, ints, match_lines, points_of, turn_right

if TYPE_CHECKING:
    from random import Random


SIDE = 3
MOST_CELLS, MOST_CHOICES = 2500, 1_000_000  # These limit only the search.
REAL_SHAPES = 6

# The cells that are taken from the sweep on, as bits, the presents left, and how many cells may stay empty.
State = tuple[int, tuple[int, ...], int]


class Region(NamedTuple):
    width: int  # The shorter side.
    length: int
    counts: tuple[int, ...]


class Farm(NamedTuple):
    shapes: list[set[Point]]
    regions: list[Region]


def parse(text: str) -> Farm:
    *drawings, listing = blocks(text)
    if not drawings:
        raise ValueError("expected the shapes, a blank line and the regions")
    shapes = []
    line = 1
    for index, drawing in enumerate(drawings):
        label, _, picture = drawing.partition("\n")
        match_lines(label, f"{index}:", like=f"{index}:", first_line=line)
        rows = grid_rows(picture, allowed="#.", first_line=line + 1)
        if (len(rows), len(rows[0])) != (SIDE, SIDE) or "#" not in picture:
            raise ValueError(f"line {line + 1}: expected a shape drawn in {SIDE} rows of {SIDE}")
        shapes.append(points_of(rows, "#"))
        line += SIDE + 2
    pattern = rf"[1-9]\d*x[1-9]\d*:(?: \d+){{{len(shapes)}}}"
    regions = []
    for found in match_lines(listing, pattern, like="9x7:" + " 1" * len(shapes), first_line=line):
        one_side, other_side, *counts = ints(found[0])
        regions.append(Region(min(one_side, other_side), max(one_side, other_side), tuple(counts)))
    return Farm(shapes, regions)


def spare_cells(region: Region, shapes: list[set[Point]]) -> int:
    covered = sum(len(shape) * count for shape, count in zip(shapes, region.counts, strict=True))
    return region.width * region.length - covered


def has_a_square_each(region: Region) -> bool:
    return (region.width // SIDE) * (region.length // SIDE) >= sum(region.counts)


def orientations(shape: set[Point]) -> set[frozenset[Point]]:
    """Return the shape turned and flipped in every way, measured from the cell that the sweep meets first."""
    found = set()
    for cells in (shape, {(y, x) for x, y in shape}):
        for _ in range(4):
            cells = set(map(turn_right, cells))
            first_y, first_x = min((y, x) for x, y in cells)
            found.add(frozenset((x - first_x, y - first_y) for x, y in cells))
    return found


def placements(ways: set[frozenset[Point]], x: int, y: int, region: Region) -> list[int]:
    """Return the ways in which a shape can start at this cell. Each has a bit for each cell from here on."""
    return [
        sum(1 << (dy * region.width + dx) for dx, dy in cells)
        for cells in ways
        if all(0 <= x + dx < region.width and y + dy < region.length for dx, dy in cells)
    ]


def choices(state: State, starts: list[list[int]]) -> Iterator[State]:
    """Yield the states at the next cell, given each shape's placements at this one."""
    taken, left, spare = state
    if taken & 1:
        yield taken >> 1, left, spare
        return
    if spare:
        yield taken >> 1, left, spare - 1
    for shape, count in enumerate(left):
        for cells in starts[shape]:
            if count and not (taken & cells):
                yield (taken | cells) >> 1, (*left[:shape], count - 1, *left[shape + 1 :]), spare


def can_pack(region: Region, shapes: list[set[Point]], budget: Iterator[int]) -> bool:
    """Search for a packing. Each choice that is tried takes an item from `budget`."""
    width, length, counts = region
    turned = list(map(orientations, shapes))
    states = {(0, counts, spare_cells(region, shapes))}
    for cell in range(width * length):
        y, x = divmod(cell, width)
        starts = [placements(ways, x, y, region) for ways in turned]
        before, states = states, set()
        for state in before:
            for choice in choices(state, starts):
                if width * length > MOST_CELLS or next(budget, None) is None:
                    raise ValueError(f"the {width}x{length} region is tight, and too large to search")
                states.add(choice)
        if not states:
            return False
    return True  # No more cells were left empty than are spare, so every present has been placed.


def part1(farm: Farm) -> int:
    """Count the regions that can hold all their presents."""
    shapes, regions = farm
    budget = iter(range(MOST_CHOICES))
    return sum(
        spare_cells(region, shapes) >= 0 and (has_a_square_each(region) or can_pack(region, shapes, budget))
        for region in regions
    )


def fair_input(text: str) -> bool:
    """There are six shapes that each span their square, and the bounds on area settle every region."""
    shapes, regions = parse(text)
    spans = {len(set(axis)) for shape in shapes for axis in zip(*shape, strict=True)}
    return (len(shapes) == REAL_SHAPES and spans == {SIDE}) and all(
        spare_cells(region, shapes) < 0 or has_a_square_each(region) for region in regions
    )


def random_input(random: "Random", size: int) -> str:
    """Fill each region to the last of its squares or nearly so, or else just past its area."""
    pictures = []
    for _ in range(REAL_SHAPES):
        # A cross with corners added is in one piece, and spans its square.
        corners = random.sample([0, 2, 6, 8], random.randint(0, 2))
        cells = "".join("#" if cell in (1, 3, 4, 5, 7, *corners) else "." for cell in range(SIDE * SIDE))
        pictures.append("\n".join(cells[start : start + SIDE] for start in range(0, len(cells), SIDE)))
    regions = []
    for _ in range(size):
        width, length = (random.randint(SIDE, min(5 + 3 * size, 50)) for _ in "xy")
        squares = (width // SIDE) * (length // SIDE)
        presents = random.choices(range(REAL_SHAPES), k=max(squares - random.randint(0, 1), 1))
        if random.random() < 0.5:
            while sum(pictures[shape].count("#") for shape in presents) <= width * length:
                presents.append(random.randrange(REAL_SHAPES))
        regions.append(
            f"{width}x{length}: " + " ".join(str(presents.count(each)) for each in range(REAL_SHAPES))
        )
    return "\n\n".join(
        [*(f"{index}:\n{picture}" for index, picture in enumerate(pictures)), "\n".join(regions)]
    )
