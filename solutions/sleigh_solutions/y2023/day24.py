"""Never Tell Me The Odds: the rock's equations are not linear, but the difference of any two of them is.

A rock at P with velocity V hits a hailstone at p with velocity v only if P - p is parallel to V - v:

    (P - p) x (V - v) = 0      or      P x v + p x V - p x v = P x V

The awkward product P x V is the same for every hailstone. Taking one hailstone's equation from another's
cancels it, and leaves three linear equations in the six unknowns. Parallel hailstones give fewer, so more are
taken until the throw is fixed. It is then checked against all of them.

The numbers are too long for floats, so both parts use integers and fractions alone.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, permutations
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

LOW, HIGH = 200_000_000_000_000, 400_000_000_000_000
UNKNOWNS = 6
VECTOR = r" *(-?\d+), +(-?\d+), +(-?\d+)"


class Stone(NamedTuple):
    x: int
    y: int
    z: int
    vx: int
    vy: int
    vz: int


def parse(text: str) -> list[Stone]:
    lines = match_lines(text, f"{VECTOR} @ {VECTOR}", like="8, 40, 15 @ 3, -1, 2")
    return [Stone(*map(int, line.groups())) for line in lines]


def ends_in_area(stone: Stone, low: int, high: int) -> list[tuple[Fraction, Fraction]]:
    """Return the points at which a hailstone's future path starts or ends within the test area."""
    axes = (stone.x, stone.vx), (stone.y, stone.vy)
    times = [Fraction(edge - start, speed) for start, speed in axes if speed for edge in (low, high)]
    points = [
        (stone.x + time * stone.vx, stone.y + time * stone.vy) for time in [Fraction(0), *times] if time >= 0
    ]
    return [(x, y) for x, y in points if low <= x <= high and low <= y <= high]


def passes(stone: Stone, x: Fraction, y: Fraction) -> bool:
    dx, dy = x - stone.x, y - stone.y
    return dx == dy == 0 or (dx * stone.vy == dy * stone.vx and dx * stone.vx + dy * stone.vy > 0)


def paths_cross(one: Stone, other: Stone, low: int, high: int) -> bool:
    dx, dy = other.x - one.x, other.y - one.y
    scale = one.vx * other.vy - one.vy * other.vx
    if scale == 0:
        # Parallel paths meet only if they lie on one line, and then one of them has an end on the other.
        pairs = (one, other), (other, one)
        return any(passes(a, *end) for a, b in pairs for end in ends_in_area(b, low, high))
    # By Cramer's rule, these are the times at which each reaches the crossing, multiplied by `scale`.
    time, other_time = dx * other.vy - dy * other.vx, dx * one.vy - dy * one.vx
    if scale < 0:
        scale, time, other_time = -scale, -time, -other_time
    return (
        time >= 0
        and other_time >= 0
        and low * scale <= one.x * scale + one.vx * time <= high * scale
        and low * scale <= one.y * scale + one.vy * time <= high * scale
    )


def part1(hail: list[Stone], *, low: int = LOW, high: int = HIGH) -> int:
    """Count the pairs whose future paths cross with x and y from `low` to `high`."""
    return sum(paths_cross(one, other, low, high) for one, other in combinations(hail, 2))


def equations(hail: list[Stone]) -> Iterator[list[int]]:
    """Yield linear equations as the factors of the rock's x, y, z, vx, vy and vz, and then their sum."""

    def terms(stone: Stone) -> list[list[int]]:
        x, y, z, vx, vy, vz = stone
        return [
            [0, vz, -vy, 0, -z, y, y * vz - z * vy],
            [-vz, 0, vx, z, 0, -x, z * vx - x * vz],
            [vy, -vx, 0, -y, x, 0, x * vy - y * vx],
        ]

    for stone in hail[1:]:
        for own, first in zip(terms(stone), terms(hail[0]), strict=True):
            yield [a - b for a, b in zip(own, first, strict=True)]


def solve(rows: Iterable[list[int]]) -> list[Fraction]:
    """Eliminate by Gauss and Jordan's method, taking only as many equations as fix every unknown."""

    def without(row: list[Fraction], unknown: int, pivot: list[Fraction]) -> list[Fraction]:
        return [a - row[unknown] * b for a, b in zip(row, pivot, strict=True)]

    pivots: dict[int, list[Fraction]] = {}
    for whole in rows:
        row = list(map(Fraction, whole))
        for unknown, pivot in pivots.items():
            row = without(row, unknown, pivot)
        new = next((unknown for unknown in range(UNKNOWNS) if row[unknown]), None)
        if new is not None:
            row = [each / row[new] for each in row]
            pivots = {unknown: without(pivot, new, row) for unknown, pivot in pivots.items()} | {new: row}
        if len(pivots) == UNKNOWNS:
            return [pivots[unknown][-1] for unknown in range(UNKNOWNS)]
    raise ValueError("the hailstones are too few or too alike to fix the throw")


def hits(rock: Stone, stone: Stone) -> bool:
    gaps = [stone[axis] - rock[axis] for axis in range(3)]
    closing = [rock[axis] - stone[axis] for axis in range(3, 6)]
    time = next((Fraction(gap, speed) for gap, speed in zip(gaps, closing, strict=True) if speed), 0)
    return time >= 0 and gaps == [time * speed for speed in closing]


def part2(hail: list[Stone]) -> int:
    """Add up the coordinates from which one throw hits every hailstone."""
    rock = Stone(*map(round, solve(equations(hail))))
    if not all(hits(rock, stone) for stone in hail):
        raise ValueError("no throw in whole numbers hits every hailstone")
    return rock.x + rock.y + rock.z


def fair_input(text: str, *, part: int = 2) -> bool:
    """The hailstones start apart and move along every axis.

    For part 1, none starts on the line of another, where a crossing is neither past nor future. For part 2,
    five or more fix a throw.
    """
    hail = parse(text)
    if len({stone[:2] for stone in hail}) < len(hail) or not all(all(stone[3:]) for stone in hail):
        return False
    if part == 1:
        return all(min(stone[:3]) > 0 for stone in hail) and all(
            (other.x - one.x) * one.vy != (other.y - one.y) * one.vx for one, other in permutations(hail, 2)
        )
    part2(hail)
    return len(hail) >= 5


def random_input(random: "Random", size: int, *, part: int = 2, low: int = LOW, high: int = HIGH) -> str:
    """For part 1, scatter hailstones in and round the test area. For part 2, line them up for a throw."""
    while True:
        hail = scattered_hail(random, size, low, high) if part == 1 else aimed_hail(random, size)
        text = "\n".join("{}, {}, {} @ {}, {}, {}".format(*stone) for stone in hail)
        with suppress(ValueError):
            if fair_input(text, part=part):
                return text


def scattered_hail(random: "Random", size: int, low: int, high: int) -> list[Stone]:
    """Use few speeds, so that some paths are parallel."""
    margin = max((high - low) // 4, 10 * size**2)
    places = range(max(low - margin, 1), max(low, high) + margin)
    speeds = [sign * speed for speed in random.sample(range(1, 20 * size), 2) for sign in (1, -1)]
    return [Stone(*random.choices(places, k=3), *random.choices(speeds, k=3)) for _ in range(size + 1)]


def aimed_hail(random: "Random", size: int) -> list[Stone]:
    """Throw a rock, and place hailstones where it will hit them. The numbers grow with the size."""
    latest, fastest = 10 ** min(size, 12) - 1, min(8 + size, 300)
    speeds = [speed for speed in range(-fastest, fastest + 1) if speed]
    position = [random.randint(2 * fastest * latest, 4 * fastest * latest) for _ in "xyz"]
    throw = random.choices(speeds, k=3)
    hail = []
    for time in random.sample(range(1, latest + 1), size + 4):
        velocity = random.choices(speeds, k=3)
        start = [position[axis] + time * (throw[axis] - velocity[axis]) for axis in range(3)]
        hail.append(Stone(*start, *velocity))
    return hail
