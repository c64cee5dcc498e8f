"""Sea Cucumber: a herd moves all at once, so roll the whole map by one place to see who has room.

Read the plain variant first: it keeps each herd in a set.

Some herds never stop. A repeated state proves that, but the cycle can be astronomically long, so the search
also ends after `max_steps`. Real inputs need a few hundred.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit.arrays import Mask, byte_grid

if TYPE_CHECKING:
    from random import Random

SOUTHWARD, EASTWARD = 0, 1  # The axes of the map.


class Seafloor(NamedTuple):
    east: Mask
    south: Mask


def parse(text: str) -> Seafloor:
    cells = byte_grid(text, allowed=">v.")
    return Seafloor(cells == ord(">"), cells == ord("v"))


def advanced(herd: Mask, others: Mask, axis: int) -> Mask:
    """Return the herd after its move. Rolling brings those that leave at one edge back at the other."""
    is_blocked = np.roll(herd | others, -1, axis)
    return (herd & is_blocked) | np.roll(herd & ~is_blocked, 1, axis)


def part1(seafloor: Seafloor, *, max_steps: int = 10_000) -> int:
    """Find the first step on which no sea cucumber moves."""
    east, south = seafloor
    state = east.tobytes() + south.tobytes()
    # Brent's method: remember one state, and replace it each time the step count doubles.
    remembered, remembered_step = state, 0
    for step in range(1, max_steps + 1):
        east = advanced(east, south, EASTWARD)
        south = advanced(south, east, SOUTHWARD)
        before, state = state, east.tobytes() + south.tobytes()
        if state == before:
            return step
        if state == remembered:
            raise ValueError(f"the sea cucumbers never stop: step {step} repeats step {remembered_step}")
        if step >= 2 * remembered_step:
            remembered, remembered_step = state, step
    raise ValueError(f"the sea cucumbers do not stop in {max_steps} steps: raise max_steps to look further")


def fair_input(text: str) -> bool:
    """The map has both herds and is more than a line. The sea cucumbers move at first, and stop in time."""
    seafloor = parse(text)
    if not (seafloor.east.any() and seafloor.south.any() and min(seafloor.east.shape) > 1):
        return False
    with suppress(ValueError):  # Many herds never stop.
        return part1(seafloor, max_steps=2000) > 1
    return False


def random_input(random: "Random", size: int) -> str:
    """Make a crowded map, since those come to a stop."""
    while True:
        width, height = (min(size, 100) + random.randint(1, 2) for _ in range(2))
        if fair_input(text := "\n".join("".join(random.choices(">v.", k=width)) for _ in range(height))):
            return text
