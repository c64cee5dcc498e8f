"""Planet of Discord, bug by bug: keep the set of bugs, and let each add one to the count of its neighbours.

The parts differ only in which tiles are neighbours. A tile has a level, which is one more inside the middle.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from sleigh.toolkit import SIDES, grid_rows, points_of

SIDE = 5
Tile = tuple[int, int, int]  # Its column, row and level.
Bugs = frozenset[Tile]


def parse(text: str) -> Bugs:
    rows = grid_rows(text, "#.?")
    if len(rows) != SIDE or len(rows[0]) != SIDE:
        raise ValueError(f"expected a grid of {SIDE} by {SIDE} bugs and spaces")
    return frozenset((x, y, 0) for x, y in points_of(rows, "#"))


def flat_neighbours(x: int, y: int, level: int) -> Iterator[Tile]:
    for dx, dy in SIDES:
        if 0 <= x + dx < SIDE and 0 <= y + dy < SIDE:
            yield x + dx, y + dy, level


def folded_neighbours(x: int, y: int, level: int) -> Iterator[Tile]:
    for dx, dy in SIDES:
        if (x + dx, y + dy) == (2, 2):
            for along in range(SIDE):  # The whole of the near edge of the level within.
                yield (2 - 2 * dx, along, level + 1) if dx else (along, 2 - 2 * dy, level + 1)
        elif 0 <= x + dx < SIDE and 0 <= y + dy < SIDE:
            yield x + dx, y + dy, level
        else:
            yield 2 + dx, 2 + dy, level - 1


def next_minute(bugs: Bugs, neighbours: Callable[[int, int, int], Iterator[Tile]]) -> Bugs:
    counts = Counter(tile for bug in bugs for tile in neighbours(*bug))
    return frozenset(
        tile for tile, count in counts.items() if count == 1 or (count == 2 and tile not in bugs)
    )


def part1(bugs: Bugs) -> int:
    """Find the biodiversity rating of the first layout to appear twice."""
    seen = set()
    while bugs not in seen:
        seen.add(bugs)
        bugs = next_minute(bugs, flat_neighbours)
    return sum(1 << (SIDE * y + x) for x, y, _ in bugs)


def part2(bugs: Bugs, *, minutes: int = 200) -> int:
    """Count the bugs on all levels after `minutes` minutes."""
    if (2, 2, 0) in bugs:
        raise ValueError("line 3: expected the middle tile to be empty")
    for _ in range(minutes):
        bugs = next_minute(bugs, folded_neighbours)
    return len(bugs)
