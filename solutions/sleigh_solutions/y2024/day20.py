"""Race Condition: try one jump from every place at once, by laying a shifted map over the map.

A cheat from a to b finishes in (start to a) + (a to b, as the taxi drives) + (b to the end). So each place
has a time to spare, and a jump counts where its landing's time to go fits into that. The 840 jumps of part 2
are then 840 comparisons of two arrays, whose numbers are as narrow as the track allows.

A real track is one corridor, so the times from the start give the times to the end too. Any other track, with
dead ends or forks, gets a second search.
"""

from itertools import pairwise
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random

Times = np.ndarray[tuple[int, ...], np.dtype[np.signedinteger]]

NEVER = -1  # The time for a wall, or for track that is walled off.


class Track(NamedTuple):
    from_start: Times
    to_end: Times
    fastest: int  # Without cheating.


def parse(text: str) -> Track:
    grid = Grid(text, allowed="#.SE", border="#")
    start, end = grid.find("S"), grid.find("E")
    from_start = times_from(start, grid)
    fastest = int(from_start.flat[end])
    if fastest == NEVER:
        raise ValueError("no track leads from S to E")
    reached = from_start != NEVER
    if np.count_nonzero(reached) == fastest + 1:
        return Track(from_start, np.where(reached, fastest - from_start, NEVER), fastest)
    return Track(from_start, times_from(end, grid), fastest)


def times_from(source: int, grid: Grid) -> Times:
    """Search breadth first, and return the picoseconds to each place as a map."""
    unvisited = bytearray(grid.cells.encode().replace(b"#", b"\0"))
    times = np.full(len(unvisited), NEVER, np.int32)
    time_to, steps = times.data, grid.steps  # Single items are much quicker through a memoryview.
    unvisited[source] = time_to[source] = 0
    queue = [source]
    for place in queue:
        for step in steps:
            if unvisited[place + step]:
                onward = place + step
                unvisited[onward] = 0
                time_to[onward] = time_to[place] + 1
                queue.append(onward)
    return times.reshape(-1, grid.stride)


def count_cheats(track: Track, duration: int, saving: int) -> int:
    """Count the cheats of at most `duration` picoseconds that save at least `saving`."""
    if saving < 1:
        raise ValueError(f"saving must be 1 or more, not {saving}")
    deadline = track.fastest - saving
    if deadline < 0:
        return 0
    height, width = track.from_start.shape
    stride = width + duration  # A margin, so that no jump wraps round to the next row.
    # Times beyond the deadline are all alike, so the numbers stay small.
    narrow = np.min_scalar_type(-(deadline + duration + 2))

    def flattened(times: Times) -> Times:
        framed = np.full((height + 2 * duration, stride), deadline + 1, narrow)
        framed[duration:-duration, :width] = np.where(
            times == NEVER, deadline + 1, times.clip(0, deadline + 1)
        )
        return framed.ravel()

    first, size = duration * stride, height * stride
    to_go = flattened(track.to_end)
    to_spare = deadline - flattened(track.from_start)[first : first + size]
    cheats = 0
    for length in range(1, duration + 1):
        to_spare -= 1
        for down in range(-length, length + 1):
            sideways = length - abs(down)
            for across in {-sideways, sideways}:
                landing = first + down * stride + across
                cheats += int(np.count_nonzero(to_go[landing : landing + size] <= to_spare))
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
        beside = random.choice([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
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
