"""Seating System: seats never move, so the eight seats that each one watches are worked out just once.

Read the plain variant first: it keeps the occupied seats in a set.

The parts differ only in that table and in how many neighbours people put up with. A round is then a single
lookup of the whole table in numpy. The floor never changes and nor does the frame round the grid, so a look
that ends on either finds nobody.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import AROUND, Grid
from sleigh.toolkit.arrays import Indexes, Mask

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Grid:
    return Grid(text, allowed="L#.", border=" ")


def places_of(room: Grid, marks: str) -> Mask:
    return np.isin(np.frombuffer(room.cells.encode(), np.uint8), list(marks.encode()))


def watched_places(room: Grid, seats: Indexes, *, past_floor: bool) -> Indexes:
    """Return the place at which each seat's look ends, with a row for each direction."""
    is_floor = places_of(room, ".")
    watched = []
    for x, y in AROUND:
        step = y * room.stride + x
        places = seats + step
        while past_floor and (on_floor := is_floor[places]).any():
            places[on_floor] += step
        watched.append(places)
    return np.array(watched)


def settled_count(room: Grid, crowd: int, *, past_floor: bool) -> int:
    """Count the occupied seats once nobody moves. People leave if they see `crowd` others or more."""
    seats = np.flatnonzero(places_of(room, "L#"))
    watched = watched_places(room, seats, past_floor=past_floor)
    occupied = places_of(room, "#")
    history = set()
    while True:
        before = occupied[seats]
        neighbours = occupied.take(watched).sum(axis=0, dtype=np.uint8)
        after = (neighbours == 0) | (before & (neighbours < crowd))
        if np.array_equal(before, after):
            return int(after.sum())
        if (state := after.tobytes()) in history:
            raise ValueError("the seating never settles: people keep sitting down and getting up")
        history.add(state)
        occupied[seats] = after


def part1(room: Grid) -> int:
    """Count the seats that end up occupied when people mind the adjacent seats."""
    return settled_count(room, crowd=4, past_floor=False)


def part2(room: Grid) -> int:
    """Count them when people mind the first seat in each direction."""
    return settled_count(room, crowd=5, past_floor=True)


def fair_input(text: str) -> bool:
    """There are seats, all empty at first, in at least two rows and two columns. Both parts settle."""
    room = parse(text)
    with suppress(ValueError):  # In some rooms people never settle.
        return "#" not in text and min(room.width, room.height) > 1 and min(part1(room), part2(room)) > 0
    return False


def random_input(random: "Random", size: int) -> str:
    """Make a room. Some have much floor, across which people see far."""
    while True:
        width, height = (min(size, 20) + random.randint(1, 3) for _ in range(2))
        places = random.choice(["L.", "LLLL."])
        if fair_input(text := "\n".join("".join(random.choices(places, k=width)) for _ in range(height))):
            return text
