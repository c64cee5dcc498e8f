"""Guard Gallivant: try every obstruction at once, with an array of guards who leap from turn to turn.

Read the plain variant first: it tries the obstructions one by one.

A new obstruction matters only on the guard's route, and only from the moment she would first step there,
so each trial starts at that moment. The map is laid out four times, turned so that "ahead" is always the
next index. An index into that layout is a *pose*: a place and a facing. One table says where a walk from
each pose ends, and a guard's own obstruction cuts her walk short just if its index lies in between.

A guard who comes back to a pose is in a loop. Each remembers a single pose, which is renewed at ever longer
intervals (Brent's method).

Part 2 refuses a map of more than MOST_PLACES, and a maze that takes more than MOST_LAPS over all trials.
"""

from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import Grid
from sleigh.toolkit.arrays import Indexes

if TYPE_CHECKING:
    from random import Random

OUTSIDE = " "
GONE = 0  # A pose in the frame, where all the guards who have left are kept.
MOST_PLACES = 500_000
MOST_LAPS = 50_000_000  # A lap is four turns. Real inputs take about 100,000.
LAP_OVERHEAD = 500  # However few guards are left, a lap takes about as long as it would for this many.


class Lab(NamedTuple):
    grid: Grid
    route: dict[int, int]  # The places visited, in order, and the facing with which each is first entered.


class Poses(NamedTuple):
    at: Indexes  # The pose for each facing and place.
    walked: Indexes  # Where each pose gets to: just before an obstruction, or in the frame.
    turned: Indexes  # Each pose after a right turn, or GONE if it is in the frame.


def parse(text: str) -> Lab:
    grid = Grid(text, allowed=".#^", border=OUTSIDE)
    return Lab(grid, patrol(grid))


def patrol(grid: Grid) -> dict[int, int]:
    cells, place, facing = grid.cells, grid.find("^"), 0
    route = {place: facing}
    turns = set()
    while (place, facing) not in turns:
        turns.add((place, facing))
        step = grid.steps[facing]
        while (ahead := cells[place + step]) != "#":
            if ahead == OUTSIDE:
                return route
            place += step
            route.setdefault(place, facing)
        facing = (facing + 1) % 4
    raise ValueError("the guard never leaves the map")


def lay_out(grid: Grid) -> Poses:
    cells = np.frombuffer(grid.cells.encode(), np.uint8)
    places = np.arange(len(cells)).reshape(-1, grid.stride)
    # Turning the map to the left brings the guard's next facing round to point along the rows.
    layouts = [np.rot90(places, facing - 1).ravel() for facing in range(4)]
    at = np.empty((4, len(cells)), np.intp)
    for facing, layout in enumerate(layouts):
        at[facing, layout] = np.arange(facing * len(cells), (facing + 1) * len(cells))

    under = np.concatenate([cells[layout] for layout in layouts])
    outside = under == ord(OUTSIDE)
    ends = np.flatnonzero(outside | np.roll(under == ord("#"), -1))
    walked = np.repeat(ends, np.diff(ends, prepend=-1))
    turned = np.concatenate([at[(facing + 1) % 4][layout] for facing, layout in enumerate(layouts)])
    turned[outside] = GONE
    return Poses(at, walked, turned)


def count_loops(poses: Poses, obstructions: Indexes) -> int:
    """Count the guards who never leave. Each starts just before her obstruction, which is given as a pose."""
    _, walked, turned = poses
    guards = remembered = obstructions - 1
    loops = laps = 0
    for lap in count(1):
        for _ in range(4):
            ends = walked[guards]
            np.minimum(ends, obstructions - 1, out=ends, where=guards < obstructions)
            guards, obstructions = turned[ends], turned[obstructions]
        looping = guards == remembered
        loops += int(np.count_nonzero(looping))
        walking = np.flatnonzero(~looping & (guards != GONE))
        if not len(walking):
            break
        guards, obstructions = guards[walking], obstructions[walking]
        remembered = guards if lap.bit_count() == 1 else remembered[walking]
        laps += len(guards) + LAP_OVERHEAD
        if laps > MOST_LAPS:
            raise ValueError(f"the map is too much of a maze: the trials take over {MOST_LAPS:,} laps")
    return loops


def part1(lab: Lab) -> int:
    """Count the places that the guard visits."""
    return len(lab.route)


def part2(lab: Lab) -> int:
    """Count the places where one more obstruction would trap her in a loop."""
    if lab.grid.width * lab.grid.height > MOST_PLACES:
        raise ValueError(f"the map is too big: it has over {MOST_PLACES:,} places")
    poses = lay_out(lab.grid)
    places, facings = np.fromiter(lab.route, np.intp), np.fromiter(lab.route.values(), np.intp)
    return count_loops(poses, obstructions=poses.at[facings, places][1:])  # Not where she stands.


def fair_input(text: str) -> bool:
    """The map is square. The guard starts off its edge, cannot be boxed in there, turns, and leaves."""
    grid, route = parse(text)
    start = grid.find("^")
    is_inside = all(grid.cells[start + step] != OUTSIDE for step in grid.steps)
    has_room = sum(grid.cells[start + step] == "#" for step in grid.steps) < 3
    return grid.width == grid.height and is_inside and has_room and any(route.values())


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Scatter obstructions, thickly on a small map, since few routes on it would turn otherwise.

    Few such maps allow a loop, so part 2 passes over most of those that do not.
    """
    side = size + 2
    while True:
        density = random.uniform(0.5, 1.5) / side
        rows = [random.choices("#.", [density, 1 - density], k=side) for _ in range(side)]
        rows[random.randint(1, size)][random.randint(1, size)] = "^"
        text = "\n".join(map("".join, rows))
        with suppress(ValueError):  # The guard may never leave.
            if fair_input(text) and (part == 1 or random.random() < 0.05 or part2(parse(text))):
                return text
