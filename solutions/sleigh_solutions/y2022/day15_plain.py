"""Beacon Exclusion Zone: a lone gap lies just outside some diamonds, so try where their outlines cross.

On a diagonal, either x + y or x - y is constant, and one line of each kind fixes a point. A gap can miss
every crossing, as on the edge of the area. That is rare, but the rows are then searched one by one.
"""

from collections.abc import Iterator

from sleigh.toolkit import Point, manhattan, merged
from sleigh_solutions.y2022.day15 import TUNING, Sensor
from sleigh_solutions.y2022.day15 import parse as parse


def seen_on(sensors: list[Sensor], row: int) -> list[range]:
    """Return the stretches of a row that the sensors see, in order. No two of them touch."""
    stretches = []
    for x, y, radius, _ in sensors:
        reach = radius - abs(y - row)
        if reach >= 0:
            stretches.append(range(x - reach, x + reach + 1))
    return merged(stretches)


def part1(sensors: list[Sensor], *, row: int = 2_000_000) -> int:
    """Count the positions in one row that cannot hold a beacon."""
    beacons = {sensor.beacon for sensor in sensors if sensor.beacon[1] == row}
    return sum(len(stretch) for stretch in seen_on(sensors, row)) - len(beacons)


def candidates(sensors: list[Sensor], limit: int) -> Iterator[Point]:
    """Yield the crossings of the outlines, and after those the places where a row's gap could begin."""
    sums = {x + y + side * (radius + 1) for x, y, radius, _ in sensors for side in (-1, 1)}
    differences = {x - y + side * (radius + 1) for x, y, radius, _ in sensors for side in (-1, 1)}
    for total in sums:
        for difference in differences:
            if (total + difference) % 2 == 0:
                yield (total + difference) // 2, (total - difference) // 2
    for row in range(limit + 1):
        yield 0, row
        for stretch in seen_on(sensors, row):
            yield stretch.stop, row


def part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> int:
    """Find the tuning frequency of the one position in the area that no sensor sees."""
    for x, y in candidates(sensors, limit):
        is_in_area = 0 <= x <= limit and 0 <= y <= limit
        if is_in_area and all(manhattan((x, y), (each.x, each.y)) > each.radius for each in sensors):
            return x * TUNING + y
    raise ValueError(f"expected an unseen position with x and y from 0 to {limit}")
