"""Sea Cucumber: each herd is one integer, so all its members move with a few shifts.

Shifting a herd forward and masking it with the empty places gives the arrivals. Shifting those back gives
the departures, and flipping both sets of bits makes the move.

Some herds never stop. A repeated state proves that, but the cycle can be astronomically long, so the search
also has a limit: see `patience`.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import bitboard, grid_rows

if TYPE_CHECKING:
    from random import Random


class Seafloor(NamedTuple):
    east: int  # A bit for each location, row after row.
    south: int
    width: int
    height: int


def parse(text: str) -> Seafloor:
    rows = grid_rows(text, allowed=">v.")
    cells = "".join(rows)
    return Seafloor(bitboard(cells, ">"), bitboard(cells, "v"), len(rows[0]), len(rows))


def patience(width: int, height: int) -> int:
    """How many steps to wait: a second or two's worth, and enough to cross a huge map several times.

    That is about 100,000 on a real map, which needs a few hundred.
    """
    return max(2 * 10**9 // (width * height + 2000), 4 * (width + height))


def part1(seafloor: Seafloor, *, max_steps: int | None = None) -> int:
    """Find the first step on which no sea cucumber moves."""
    east, south, width, height = seafloor
    if max_steps is None:
        max_steps = patience(width, height)
    across, down = width - 1, width * (height - 1)  # From the first column or row to the last.
    first_row = (1 << width) - 1
    first_column = bitboard("#".ljust(width) * height, "#")
    last_column = first_column << across
    empty = ((1 << width * height) - 1) ^ east ^ south

    # Brent's method: remember one state, and replace it each time the step count doubles.
    remembered, remembered_step = (east, south), 0
    for step in range(1, max_steps + 1):
        at_edge = east & last_column
        arrivals = ((east ^ at_edge) << 1 | at_edge >> across) & empty
        wrapped = arrivals & first_column
        east_moves = arrivals | (arrivals ^ wrapped) >> 1 | wrapped << across
        east ^= east_moves
        empty ^= east_moves

        arrivals = (south << width | south >> down) & empty
        south_moves = arrivals | arrivals >> width | (arrivals & first_row) << down
        south ^= south_moves
        empty ^= south_moves

        if not (east_moves or south_moves):
            return step
        if (east, south) == remembered:
            raise ValueError(f"the sea cucumbers never stop: step {step} repeats step {remembered_step}")
        if step >= 2 * remembered_step:
            remembered, remembered_step = (east, south), step
    raise ValueError(f"the sea cucumbers do not stop in {max_steps} steps: raise max_steps to look further")


def fair_input(text: str) -> bool:
    """The map has both herds and is more than a line. The sea cucumbers move at first, and stop in time."""
    seafloor = parse(text)
    if not (seafloor.east and seafloor.south and min(seafloor.width, seafloor.height) > 1):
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
