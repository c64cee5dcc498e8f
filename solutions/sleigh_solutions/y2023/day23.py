"""A Long Walk: the maze is a small network of junctions, and a sweep across it need remember only its front.

With the slopes there are few hikes, and part 1 tries them all. Without them there are over a million, so part
2 decides trail by trail whether the hike takes it. The trails taken so far form loose pieces of path:

    start ---a  |
                |     Junctions a, b and c are on the front: they have trails that are still undecided.
         +---b  |     What can happen next depends only on which of them are untouched, which are passed
         |      |     through, and which are the two ends of one piece. So of all the choices that agree
         +---c  |     on that, only the longest is kept.

The start and the goal count as the ends of one piece from the outset. A hike is then complete when a trail
closes a ring and no other piece is left. This is exact for any maze. It is quick because a real one has only
about six junctions on the front. The plain variant tries every hike instead.
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random

SLOPES = "^>v<"  # These are in the order of `Grid.steps`.
START = 0
PASSED = -1
# The general problem is NP-hard, so both searches give up. Real mazes stay far below these bounds.
MOST_TRIES, MOST_ENDS = 100_000, 10_000_000
TOO_TANGLED = "the maze has too many junctions to search"
NO_HIKE = "no hike leads from the top row to the bottom row"

# For each junction, this holds the other end of the piece that ends there, itself if untouched, or PASSED.
Ends = tuple[int, ...]


class Trail(NamedTuple):
    end: int
    length: int
    is_downhill: bool
    """It can be walked this way without going against a slope."""


class Maze(NamedTuple):
    trails: list[list[Trail]]
    """The trails from each junction. The junctions are numbered outwards from the start."""
    goal: int


def gap_in_row(grid: Grid, line: int) -> int:
    places = range(line * grid.stride, (line + 1) * grid.stride)
    gaps = [place for place in places if grid.cells[place] != "#"]
    if len(gaps) != 1:
        raise ValueError(f"line {line}: expected one path tile, found {len(gaps)}")
    return gaps[0]


def parse(text: str) -> Maze:
    grid = Grid(text, allowed="#." + SLOPES, border="#")
    cells = grid.cells
    start, goal = gap_in_row(grid, 1), gap_in_row(grid, grid.height)
    downhill = dict(zip(SLOPES, grid.steps, strict=True))

    def follow(place: int, step: int) -> tuple[int, int, bool]:
        """Walk to the next junction or dead end."""
        length, is_downhill = 0, True
        while True:
            is_downhill = is_downhill and downhill.get(cells[place], step) == step
            place, length = place + step, length + 1
            onward = [each for each in grid.steps if each != -step and cells[place + each] != "#"]
            if len(onward) != 1:
                return place, length, is_downhill
            [step] = onward

    places, numbers = [start], {start: START}
    trails: list[list[Trail]] = []
    for place in places:
        trails.append([])
        for step in grid.steps:
            if cells[place + step] != "#":
                end, length, is_downhill = follow(place, step)
                if end not in numbers:
                    numbers[end] = len(places)
                    places.append(end)
                trails[-1].append(Trail(numbers[end], length, is_downhill))
    if goal == start or goal not in numbers:
        raise ValueError(NO_HIKE)
    return Maze(trails, numbers[goal])


def part1(maze: Maze) -> int:
    """Find the longest hike that never goes against a slope."""
    longest = 0
    hikes = [(START, 0, 1 << START)]  # A bit for each visited junction keeps the waiting hikes small.
    for _ in range(MOST_TRIES):
        junction, length, visited = hikes.pop()
        if junction == maze.goal:
            longest = max(longest, length)
        for trail in maze.trails[junction]:
            if trail.is_downhill and not visited & (1 << trail.end):
                hikes.append((trail.end, length + trail.length, visited | (1 << trail.end)))
        if not hikes:
            if not longest:
                raise ValueError(NO_HIKE)
            return longest
    raise ValueError(TOO_TANGLED)


def joined(ends: Ends, one: int, other: int) -> Ends:
    """Return the ends after taking a trail between two junctions that are not on the same piece."""
    changed = list(ends)
    changed[one] = changed[other] = PASSED
    # An untouched junction is its own far end, so this makes it an end after all.
    changed[ends[one]], changed[ends[other]] = ends[other], ends[one]
    return tuple(changed)


def hike_lengths(maze: Maze) -> Iterator[int]:
    """Yield the lengths of some complete hikes, the longest among them."""
    outset = list(range(len(maze.trails)))
    outset[START], outset[maze.goal] = maze.goal, START
    longest = {tuple(outset): 0}

    def keep(ends: Ends, length: int) -> None:
        longest[ends] = max(length, longest.get(ends, 0))

    for junction, trails in enumerate(maze.trails):
        for other, extra, _ in (trail for trail in trails if trail.end > junction):
            for ends, length in list(longest.items()):
                if ends[junction] == other:
                    if sum(end not in (each, PASSED) for each, end in enumerate(ends)) == 2:
                        yield length + extra
                elif PASSED not in (ends[junction], ends[other]):
                    keep(joined(ends, junction, other), length + extra)
            if len(longest) * len(outset) > MOST_ENDS:
                raise ValueError(TOO_TANGLED)
        # The junction leaves the front. No piece may end there, and whether it was used no longer matters.
        before, longest = longest, {}
        for ends, length in before.items():
            if ends[junction] in (junction, PASSED):
                keep((*ends[:junction], PASSED, *ends[junction + 1 :]), length)


def part2(maze: Maze) -> int:
    """Find the longest hike when the slopes are ordinary paths."""
    return max(hike_lengths(maze))


def fair_input(text: str) -> bool:
    """Forest surrounds a square maze with no dead end. Slopes to the right and down flank each junction."""
    maze, rows = parse(text), text.split("\n")
    grid = Grid(text, allowed="#.>v", border="#")
    for place, cell in enumerate(grid.cells):
        if cell != "#":
            around = "".join(grid.cells[place + step] for step in grid.steps)
            if around.count("#") < 2 and not re.fullmatch("[#v][#>][#v][#>]", around):
                return False
    return (
        grid.width == grid.height
        and rows[0][1] == rows[-1][-2] == "."
        and all(row[0] == row[-1] == "#" for row in rows)
        and sum(len(trails) == 1 for trails in maze.trails) == 2
        and part1(maze) > 0
    )


def random_input(random: "Random", size: int) -> str:
    """Make a lattice of junctions. Some trails take a bend, so that the hikes differ in length."""
    lines = range(3, 8 * min(size + 1, 5), 8)
    last = lines[-1]
    width = last + 4
    way_in = {(1, 0): ".", (1, 1): ".", (2, 1): ".", (3, 1): ".", (3, 2): "v"}
    tiles = way_in | {(width - 1 - x, width - 1 - y): tile for (x, y), tile in way_in.items()}
    bent = set()
    for line, first, slope in product(lines, lines[:-1], ">v"):
        trail = {(along, 0): slope if along in (1, 7) else "." for along in range(9)}
        beside = min(line, lines[-2])
        square = (first, beside) if slope == ">" else (beside, first)
        # Two bends in one square of the lattice would touch.
        if square not in bent and random.random() < 0.4:
            bent.add(square)
            del trail[4, 0]
            inwards = -1 if line == last else 1
            bend = [(3, 1), (3, 2), (4, 2), (5, 2), (5, 1)]
            trail |= {(along, inwards * aside): "." for along, aside in bend}
        across = {(first + along, line + aside): tile for (along, aside), tile in trail.items()}
        tiles |= across if slope == ">" else {(y, x): tile for (x, y), tile in across.items()}
    return "\n".join("".join(tiles.get((x, y), "#") for x in range(width)) for y in range(width))
