"""Dumbo Octopus: the whole cavern is one integer, so a wave of flashes is a few shifts and additions.

Read the plain variant first: it flashes the octopuses one by one.

Each octopus has a lane of five bits that holds its energy plus 6. The lane's top bit, worth 16, then
comes on just when the energy passes 9, and one `&` finds every octopus that is ready to flash. Shifting
those bits by a lane and by a row charges all their neighbours at once. A lane reaches 25 at most, so it
never spills into the next.

Every wave costs a pass over the integer. A huge grid may burn like a fuse, a few octopuses at a time, so a
step that takes too many waves is finished octopus by octopus. That keeps the time linear in the cells.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random

LANE = 5  # Bits for each octopus: one digit in base 32.
TOP = LANE - 1
BIAS = 2**TOP - 10
THREE_LANES = int("111", 2**LANE)
REAL_SIDE = 10
MOST_WAVES = 200  # About the cost of visiting each octopus once.

# For `aoc show`: `*` is flashing, `+` has flashed in this step, and the others brighten with their energy.
PALETTE = {
    str(level): f"#{8 + 4 * level:02x}{12 + 13 * level:02x}{40 + 16 * level:02x}" for level in range(10)
}
PALETTE |= {"*": "#ffffdd", "+": "#e8a830"}
FPS = 30


class Cavern(NamedTuple):
    energy: int  # Each octopus's energy plus BIAS, in its lane.
    octopuses: int  # A 1 in each lane that holds an octopus.
    row: int  # Bits from an octopus to the one above it.


def parse(text: str) -> Cavern:
    rows = grid_rows(text, allowed="0123456789")
    width = len(rows[0])
    # An empty lane between the rows keeps a flash from wrapping round the edge.
    energy = int("0".join(rows), 2**LANE)
    octopuses = int("0".join(["1" * width] * len(rows)), 2**LANE)
    return Cavern(energy + BIAS * octopuses, octopuses, row=LANE * (width + 1))


def simulate(cavern: Cavern) -> Iterator[tuple[int, int]]:
    """Yield, for each step, the energy after it and a 1 in the lane of each octopus that flashed."""
    energy, octopuses, row = cavern
    tops = octopuses << TOP
    while True:
        energy += octopuses
        dark = tops
        for _ in range(MOST_WAVES):
            if not (wave := energy & dark):
                break
            dark ^= wave
            energy += light(wave, row)
        else:
            energy, dark = burn_fuse(energy, dark, row)
        flashed = (tops ^ dark) >> TOP
        # Keeping only the dark lanes also drops the light that fell outside the grid.
        energy = (energy & (dark - (dark >> TOP))) | (flashed * BIAS)
        yield energy, flashed


def light(wave: int, row: int) -> int:
    """Return the energy that a wave of flashes gives to each lane."""
    glow = ((wave >> TOP) * THREE_LANES) >> LANE  # Left, itself and right.
    return glow + (glow << row) + (glow >> row)


def burn_fuse(energy: int, dark: int, row: int) -> tuple[int, int]:
    """Flash the remaining octopuses of a step one by one. Return their energy, and which stay dark."""
    levels, is_dark = unpack(energy), unpack(dark)
    around = [down * row // LANE + across for down in (-1, 0, 1) for across in (-1, 0, 1)]
    ready = [octopus for octopus in range(len(is_dark)) if is_dark[octopus] & levels[octopus]]
    for octopus in ready:
        is_dark[octopus] = 0
        for neighbour in (octopus + offset for offset in around):
            if 0 <= neighbour < len(is_dark) and is_dark[neighbour] and levels[neighbour] < 2**TOP:
                levels[neighbour] += 1
                if levels[neighbour] == 2**TOP:
                    ready.append(neighbour)
    return pack(levels), pack(is_dark)


def unpack(lanes: int) -> list[int]:
    bits = f"{lanes:b}"
    return [int(bits[max(0, end - LANE) : end], 2) for end in range(len(bits), 0, -LANE)]


def pack(lanes: list[int]) -> int:
    return int("".join(f"{lane:0{LANE}b}" for lane in reversed(lanes)), 2)


def part1(cavern: Cavern, *, steps: int = 100) -> int:
    """Count the flashes in the first `steps` steps."""
    if steps < 0:
        raise ValueError(f"steps must be 0 or more, not {steps}")
    return sum(flashed.bit_count() for _, flashed in islice(simulate(cavern), steps))


def part2(cavern: Cavern, *, max_steps: int = 10_000) -> int:
    """Find the first step on which all flash.

    Many grids never get there. A cycle proves that, but a big grid's can be astronomically long, so the
    search also ends after `max_steps`. Real inputs need a few hundred.
    """
    # Brent's method: remember one state, and replace it each time the step count doubles.
    remembered, remembered_step = cavern.energy, 0
    for step, (energy, flashed) in zip(range(1, max_steps + 1), simulate(cavern), strict=False):
        if flashed == cavern.octopuses:
            return step
        if energy == remembered:
            raise ValueError(f"the octopuses never synchronise: step {step} repeats step {remembered_step}")
        if step >= 2 * remembered_step:
            remembered, remembered_step = energy, step
    raise ValueError(
        f"the octopuses do not synchronise in {max_steps} steps: raise max_steps to look further"
    )


def frames(cavern: Cavern) -> Iterator[list[str]]:
    """Show each wave of flashes, until all flash in one step."""
    energy, octopuses, row = cavern
    for rested, flashed in simulate(cavern):
        energy, dark = energy + octopuses, octopuses << TOP
        while wave := energy & dark:
            yield draw(cavern, energy, dark)
            energy, dark = energy + light(wave, row), dark ^ wave
        yield draw(cavern, energy, dark)
        if flashed == octopuses:
            return
        energy = rested


def draw(cavern: Cavern, energy: int, dark: int) -> list[str]:
    lanes = zip(unpack(cavern.octopuses), unpack(energy), chain(unpack(dark), repeat(0)), strict=False)
    marks = [
        "\n" if not is_octopus else "+" if not is_dark else "*" if level >> TOP else str(level - BIAS)
        for is_octopus, level, is_dark in lanes
    ]
    return "".join(reversed(marks)).split("\n")


def fair_input(text: str) -> bool:
    """The grid is 10 by 10, and its octopuses synchronise within 1,000 steps, but after part 1's 100."""
    is_real_size = list(map(len, text.split("\n"))) == [REAL_SIDE] * REAL_SIDE
    with suppress(ValueError):  # Many grids never synchronise.
        return is_real_size and part2(parse(text), max_steps=1000) > 100
    return False


def random_input(random: "Random", size: int) -> str:
    """Make a grid. They all have one size."""
    while True:
        text = "\n".join("".join(random.choices("0123456789", k=REAL_SIDE)) for _ in range(REAL_SIDE))
        if fair_input(text):
            return text
