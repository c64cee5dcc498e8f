"""Monitoring Station, by lines of sight: asteroids hide one another if their offsets agree in lowest terms.

A station sees one asteroid in each direction. The laser goes round the directions, taking the nearest.
"""

from collections import defaultdict
from math import atan2, gcd, tau

from sleigh.toolkit import Point, grid_rows, manhattan, points_of


def parse(text: str) -> list[Point]:
    """Return the asteroids. One example marks the best of them with an X."""
    asteroids = sorted(points_of(grid_rows(text, "#.X"), "#X"))
    if len(asteroids) < 2:
        raise ValueError("expected at least two asteroids")
    return asteroids


def direction(station: Point, asteroid: Point) -> Point:
    dx, dy = asteroid[0] - station[0], asteroid[1] - station[1]
    shared = gcd(dx, dy)
    return dx // shared, dy // shared


def detected(station: Point, asteroids: list[Point]) -> int:
    return len({direction(station, asteroid) for asteroid in asteroids if asteroid != station})


def part1(asteroids: list[Point]) -> int:
    """Count the asteroids in sight of the best station."""
    return max(detected(station, asteroids) for station in asteroids)


def angle(offset: Point) -> float:
    """Return the angle clockwise from straight up, from 0 to a full turn."""
    dx, dy = offset
    return atan2(dx, -dy) % tau


def part2(asteroids: list[Point], *, nth: int = 200) -> int:
    """Find the `nth` asteroid to be vaporized."""
    if not 0 < nth < len(asteroids):
        raise ValueError(f"there are {len(asteroids) - 1} asteroids to vaporize, so none is number {nth}")
    station = max(asteroids, key=lambda station: detected(station, asteroids))
    lines: dict[Point, list[Point]] = defaultdict(list)  # The asteroids in each direction, nearest first.
    for asteroid in sorted(asteroids, key=lambda asteroid: manhattan(station, asteroid)):
        if asteroid != station:
            lines[direction(station, asteroid)].append(asteroid)
    vaporized: list[Point] = []
    while len(vaporized) < nth:
        for offset in sorted(lines, key=angle):
            if lines[offset]:
                vaporized.append(lines[offset].pop(0))
    x, y = vaporized[nth - 1]
    return 100 * x + y
