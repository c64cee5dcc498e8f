"""Monitoring Station: asteroids hide one another when their offsets are the same in lowest terms.

So a station sees one asteroid for each distinct direction. The laser takes the nearest in each direction on
its first turn, the second nearest on its next, and so on: the order is by turn, and then by angle.
"""

from collections import Counter
from itertools import product
from math import atan2, gcd, isqrt, tau
from typing import TYPE_CHECKING

from sleigh.toolkit import Point, grid_rows, manhattan, points_of

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[Point]:
    """Return the asteroids. One example marks the best of them with an X."""
    asteroids = sorted(points_of(grid_rows(text, "#.X"), "#X"))
    if len(asteroids) < 2:
        raise ValueError("expected at least two asteroids")
    return asteroids


def bearing(dx: int, dy: int) -> float:
    """Return the angle clockwise from straight up. Lowest terms give one direction one exact value."""
    shared = gcd(dx, dy)
    return atan2(dx // shared, -dy // shared) % tau


def detected(asteroids: list[Point]) -> list[int]:
    """Count the asteroids that each one can see."""
    width, height = (max(axis) + 1 for axis in zip(*asteroids, strict=True))
    # With places as single numbers an offset is one subtraction, and each bearing is worked out only once.
    stride = 2 * width
    offsets = product(range(1 - width, width), range(1 - height, height))
    bearings = {dy * stride + dx: bearing(dx, dy) for dx, dy in offsets if dx or dy}
    places = [y * stride + x for x, y in asteroids]
    return [len({bearings[other - place] for other in places if other != place}) for place in places]


def part1(asteroids: list[Point]) -> int:
    """Count the asteroids in sight of the best station."""
    return max(detected(asteroids))


def part2(asteroids: list[Point], *, nth: int = 200) -> int:
    """Find the `nth` asteroid to be vaporized."""
    if not 0 < nth < len(asteroids):
        raise ValueError(f"there are {len(asteroids) - 1} asteroids to vaporize, so none is number {nth}")
    counts = detected(asteroids)
    station = asteroids[counts.index(max(counts))]
    in_line: Counter[float] = Counter()
    shots = []
    for x, y in sorted(asteroids, key=lambda asteroid: manhattan(station, asteroid))[1:]:
        angle = bearing(x - station[0], y - station[1])
        in_line[angle] += 1
        shots.append((in_line[angle], angle, x, y))
    _, _, x, y = sorted(shots)[nth - 1]
    return 100 * x + y


def fair_input(text: str, *, part: int = 1, nth: int = 200) -> bool:
    """One station is the best, and in part 2 the laser gets to the bet within its first turn."""
    *_, second, best = sorted(detected(parse(text)))
    return "X" not in text and second < best and (part == 1 or nth <= best)


def random_input(random: "Random", size: int, *, part: int = 1, nth: int = 200) -> str:
    """Make a square map. For part 2 it is large enough that the station sees `nth` asteroids."""
    side = min(size + 2, 40)
    if part == 2:
        side = max(side, isqrt(2 * nth) + 1)
    while True:
        density = random.uniform(0.3, 0.9)
        rows = ["".join(random.choices("#.", (density, 1 - density), k=side)) for _ in range(side)]
        if (text := "\n".join(rows)).count("#") > 2 and fair_input(text, part=part, nth=nth):
            return text
