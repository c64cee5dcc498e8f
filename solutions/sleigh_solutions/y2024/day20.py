"""Race Condition: try one jump from every place at once, by laying a shifted map over the map.

Read the plain variant first: it tries the cheats one by one.

A cheat from a to b finishes in (start to a) + (a to b, as the taxi drives) + (b to the end). So each place
has a time to spare, and a jump counts where its landing's time to go fits into that. The 840 jumps of part 2
are then 840 comparisons of two arrays.

A real track is one corridor, but this does not lean on that: it searches from both ends.
"""

from itertools import pairwise, product
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import SIDES, Grid, distances
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

NEVER = 10**15  # The time for a wall, or for track that is walled off.


class Track(NamedTuple):
    from_start: Integers
    to_end: Integers
    fastest: int  # Without cheating.


def parse(text: str) -> Track:
    grid = Grid(text, allowed="#.SE", border="#")
    start, end = grid.find("S"), grid.find("E")
    from_start = times_from(start, grid)
    fastest = int(from_start.flat[end])
    if fastest == NEVER:
        raise ValueError("no track leads from S to E")
    return Track(from_start, times_from(end, grid), fastest)


def times_from(source: int, grid: Grid) -> Integers:
    """Return the picoseconds to each place, as a map."""

    def neighbours(place: int) -> list[int]:
        return [place + step for step in grid.steps if grid.cells[place + step] != "#"]

    reached = distances(source, neighbours)
    times = np.full(len(grid.cells), NEVER, np.int64)
    times[list(reached)] = list(reached.values())
    return times.reshape(-1, grid.stride)


def count_cheats(track: Track, duration: int, saving: int) -> int:
    """Count the cheats of at most `duration` picoseconds that save at least `saving`."""
    if saving < 1:
        raise ValueError(f"saving must be 1 or more, not {saving}")
    height, width = track.from_start.shape
    to_spare = [track.fastest - saving - length - track.from_start for length in range(duration + 1)]
    to_go = np.pad(track.to_end, duration, constant_values=NEVER)  # A jump may land off the map.
    cheats = 0
    for dx, dy in product(range(-duration, duration + 1), repeat=2):
        if (length := abs(dx) + abs(dy)) <= duration:
            top, left = duration + dy, duration + dx
            landings = to_go[top : top + height, left : left + width]
            cheats += int(np.count_nonzero(landings <= to_spare[length]))
    return cheats


def part1(track: Track, *, saving: int = 100) -> int:
    """Count the cheats of 2 picoseconds that save at least `saving`."""
    return count_cheats(track, 2, saving)


def part2(track: Track, *, saving: int = 100) -> int:
    """Count those of up to 20 picoseconds."""
    return count_cheats(track, 20, saving)


def fair_input(text: str, *, saving: int = 100) -> bool:
    """The map is square and has a wall all round. All its track is one corridor from S to E.

    No two stretches touch at a corner alone, so a cheat of 2 picoseconds goes straight through a wall.
    """
    rows = text.replace("S", ".").replace("E", ".").split("\n")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    if saving < 1 or len(rows) != len(rows[0]) or set(edge) != {"#"}:
        return False
    squares = (
        upper[x : x + 2] + lower[x : x + 2] for upper, lower in pairwise(rows) for x in range(len(rows))
    )
    return parse(text).fastest == text.count(".") + 1 and {"#..#", ".##."}.isdisjoint(squares)


def random_input(random: "Random", size: int, *, saving: int = 100) -> str:
    """Wind a track through a square of crossings, two tiles apart. Most squares have room for the saving."""
    side = size + 1
    if random.random() < 0.75:
        side = max(side, isqrt(saving // 2 + 2) + 1)
    track = [(x if y % 2 else side - 1 - x, y) for y in range(side) for x in range(side)]
    for _ in range(30 * side):
        # Joining an end to a crossing beside it, and parting the loop that this makes, leaves one track.
        if random.random() < 0.5:
            track.reverse()
        x, y = track[0]
        beside = random.choice([(x + dx, y + dy) for dx, dy in SIDES])
        if 0 <= min(beside) <= max(beside) < side:
            joint = track.index(beside)
            track[:joint] = reversed(track[:joint])
    del track[len(track) - random.randrange(side) :]

    rows = [["#"] * (2 * side + 1) for _ in range(2 * side + 1)]
    for (x, y), (to_x, to_y) in pairwise(track):
        rows[2 * y + 1][2 * x + 1] = rows[y + to_y + 1][x + to_x + 1] = "."
    for mark, (x, y) in ("S", track[0]), ("E", track[-1]):
        rows[2 * y + 1][2 * x + 1] = mark
    return "\n".join(map("".join, rows))
