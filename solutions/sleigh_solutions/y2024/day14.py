"""Restroom Redoubt: the columns repeat every 101 seconds and the rows every 103, so search them apart.

Read the plain variant first: it looks for the lowest variance.

When the robots draw the tree, most of them crowd into a narrow band of columns, and into one of rows. That
takes 101 + 103 looks to spot rather than 101 * 103, and only a second that suits both can show the picture.

The puzzle does not say what the tree looks like. In real inputs it is solid, and stands in a frame of 31 by
33 tiles. So a picture here is: most of the robots within `frame` columns, most within `frame` rows, and a
solid treetop with rows of 1, 3, 5 and 7. Part 2 finds the first second with all three, or refuses.
"""

from collections.abc import Iterator
from math import lcm
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import match_lines
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

Robot = tuple[int, ...]  # x, y, and the velocity along each.

TREETOP = [(dx, dy) for dy in range(4) for dx in range(-dy, dy + 1)]  # From its tip.
LONGEST_SIDE = 1_000
REAL_ROBOTS = 500

PALETTE = {"#": "#44cc66"}  # For `aoc show`.


class Axis(NamedTuple):
    """The robots' motion in one direction."""

    starts: Integers
    velocities: Integers
    size: int

    def after(self, seconds: int) -> Integers:
        return (self.starts + self.velocities * (seconds % self.size)) % self.size


def parse(text: str) -> list[Robot]:
    lines = match_lines(text, r"p=(\d+),(\d+) v=(-?\d+),(-?\d+)", like="p=12,7 v=-5,31")
    return [tuple(map(int, line.groups())) for line in lines]


def axes(robots: list[Robot], width: int, height: int) -> tuple[Axis, Axis]:
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        raise ValueError(f"width and height must be from 1 to {LONGEST_SIDE}, not {width} and {height}")
    for line, (x, y, _, _) in enumerate(robots, start=1):
        if x >= width or y >= height:
            raise ValueError(f"line {line}: the robot is outside the space of {width} by {height} tiles")
    xs, ys, dxs, dys = zip(*robots, strict=True)
    return (
        Axis(np.array(xs), np.array([dx % width for dx in dxs]), width),
        Axis(np.array(ys), np.array([dy % height for dy in dys]), height),
    )


def part1(robots: list[Robot], *, width: int = 101, height: int = 103, seconds: int = 100) -> int:
    """Multiply the numbers of robots in the four quadrants."""
    # From the middle, in half tiles.
    x, y = (2 * axis.after(seconds) - (axis.size - 1) for axis in axes(robots, width, height))
    safety_factor = 1
    for side in x < 0, x > 0:
        for half in y < 0, y > 0:
            safety_factor *= int(np.count_nonzero(side & half))
    return safety_factor


def crowded_seconds(axis: Axis, frame: int) -> set[int]:
    """Return the seconds of one period at which some band, `frame` tiles across, holds most robots."""
    counts = np.array([np.bincount(axis.after(second), minlength=axis.size) for second in range(axis.size)])
    in_band = counts.cumsum(axis=1)
    in_band[:, frame:] = in_band[:, frame:] - in_band[:, :-frame]
    return set(np.flatnonzero(2 * in_band.max(axis=1) > len(axis.starts)).tolist())


def shows_treetop(across: Axis, down: Axis, second: int) -> bool:
    tiles = set(zip(across.after(second).tolist(), down.after(second).tolist(), strict=True))
    return any(all((x + dx, y + dy) in tiles for dx, dy in TREETOP) for x, y in tiles)


def part2(robots: list[Robot], *, width: int = 101, height: int = 103, frame: int = 40) -> int:
    """Find the first second at which the robots show the tree."""
    if frame < 1:
        raise ValueError(f"frame must be 1 or more, not {frame}")
    across, down = axes(robots, width, height)
    if len(robots) < len(TREETOP):
        raise ValueError("the robots are too few to draw a tree")
    in_columns, in_rows = sorted(crowded_seconds(across, frame)), crowded_seconds(down, frame)
    for lap in range(0, lcm(width, height), width):
        for second in (lap + phase for phase in in_columns):
            if second % height in in_rows and shows_treetop(across, down, second):
                return second
    raise ValueError("the robots never gather into a picture of a tree")


def frames(robots: list[Robot], *, width: int = 101, height: int = 103) -> Iterator[list[str]]:
    """Show the room until it repeats. Frames count from 1, and frame N is the room after N seconds."""
    across, down = axes(robots, width, height)
    for second in range(1, lcm(width, height) + 1):
        room = np.full((height, width), ord("."), np.uint8)
        room[down.after(second), across.after(second)] = ord("#")
        tiles = room.tobytes().decode()
        yield [tiles[start : start + width] for start in range(0, len(tiles), width)]


def fair_input(text: str, *, width: int = 101, height: int = 103, seconds: int = 100) -> bool:
    """The space has a middle row and column, no robot laps it in a second, and no quadrant ends up empty.

    If there is a tree, all the robots are there. Solutions spot it by their statistics, such as the first
    second at which no two share a tile, and those mean nothing in a smaller crowd.
    """
    robots = parse(text)
    if (
        width % 2 == 0
        or height % 2 == 0
        or any(abs(dx) >= width or abs(dy) >= height for *_, dx, dy in robots)
    ):
        return False
    if seconds < 1 or part1(robots, width=width, height=height, seconds=seconds) == 0:
        return False
    try:
        part2(robots, width=width, height=height)
    except ValueError:
        return True
    return len(robots) >= REAL_ROBOTS


def random_input(
    random: "Random", size: int, *, width: int = 101, height: int = 103, seconds: int = 100
) -> str:
    """Aim a robot at each quadrant, and any others anywhere. With no tree, this serves part 1 alone."""

    def motion(length: int, half: int | None) -> tuple[int, int]:
        """Return a start and a velocity. Slips show most where a robot ends at an edge or the middle."""
        middle = length // 2
        ends = range(length) if half is None else (range(middle), range(middle + 1, length))[half] or [0]
        end = random.choice([ends[0], ends[-1], ends[len(ends) // 2], random.choice(ends)])
        velocity = random.randint(1 - length, length - 1)
        return (end - velocity * seconds) % length, velocity

    lines = []
    for across, down in [(0, 0), (0, 1), (1, 0), (1, 1), *[(None, None)] * (size - 1)]:
        (x, dx), (y, dy) = motion(width, across), motion(height, down)
        lines.append(f"p={x},{y} v={dx},{dy}")
    return "\n".join(lines)
