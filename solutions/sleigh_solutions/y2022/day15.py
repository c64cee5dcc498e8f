"""Beacon Exclusion Zone: along the diagonals, each sensor's diamond is a square, which is easy to cut out.

Read the plain variant first: it tries the points where the diamonds' outlines cross.

With u = x + y and v = x - y, a point is in a sensor's reach when both u and v are within its radius of the
sensor's own. Part 2 starts with one box around the whole area, and cuts each sensor's square out of it:

    +---+-------+---+
    |   |   3   |   |
    |   +-------+   |      A box that a square overlaps leaves up to four smaller boxes.
    | 1 | sensor| 2 |
    |   +-------+   |
    |   |   4   |   |
    +---+-------+---+

The boxes that remain hold exactly the unseen points, so the gap is found on an edge or in a corner too.
"""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Point, manhattan, match_lines, merged, overlap

if TYPE_CHECKING:
    from random import Random

REPORT = "Sensor at x={}, y={}: closest beacon is at x={}, y={}"
TUNING = 4_000_000
Box = tuple[range, range]


class Sensor(NamedTuple):
    x: int
    y: int
    radius: int
    beacon: Point


def parse(text: str) -> list[Sensor]:
    sensors = []
    for line in match_lines(text, REPORT.replace("{}", r"(-?\d+)"), like=REPORT.format(3, 5, -1, 6)):
        x, y, beacon_x, beacon_y = map(int, line.groups())
        sensors.append(Sensor(x, y, manhattan((x, y), (beacon_x, beacon_y)), (beacon_x, beacon_y)))
    return sensors


def around(centre: int, radius: int) -> range:
    return range(centre - radius, centre + radius + 1)


def cut(box: Box, square: Box) -> list[Box]:
    """Return boxes that make up what is in `box` but not in `square`."""
    us, vs = box
    shared_us, shared_vs = map(overlap, box, square)
    if not shared_us or not shared_vs:
        return [box]
    pieces = [
        (range(us.start, shared_us.start), vs),
        (range(shared_us.stop, us.stop), vs),
        (shared_us, range(vs.start, shared_vs.start)),
        (shared_us, range(shared_vs.stop, vs.stop)),
    ]
    return [piece for piece in pieces if all(piece)]


def points_in(box: Box, limit: int) -> Iterator[Point]:
    """Yield the points of a box whose x and y are from 0 to `limit`."""
    us, vs = box
    # Only in these rows does none of the three lower bounds on x pass one of the three upper bounds.
    top = max(0, us[0] - limit, -vs[-1], (us[0] - vs[-1] + 1) // 2)
    bottom = min(limit, us[-1], limit - vs[0], (us[-1] - vs[0]) // 2)
    for y in range(top, bottom + 1):
        for x in range(max(0, us[0] - y, vs[0] + y), min(limit, us[-1] - y, vs[-1] + y) + 1):
            yield x, y


def unseen_points(sensors: list[Sensor], limit: int) -> Iterator[Point]:
    boxes = [(around(limit, limit), around(0, limit))]
    for x, y, radius, _ in sensors:
        square = around(x + y, radius), around(x - y, radius)
        boxes = [piece for box in boxes for piece in cut(box, square)]
    for box in boxes:
        yield from points_in(box, limit)


def part1(sensors: list[Sensor], *, row: int = 2_000_000) -> int:
    """Count the positions in one row that cannot hold a beacon."""
    seen = merged(around(x, radius - abs(y - row)) for x, y, radius, _ in sensors)
    beacons = {sensor.beacon for sensor in sensors if sensor.beacon[1] == row}
    return sum(stretch.stop - stretch.start for stretch in seen) - len(beacons)


def part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> int:
    """Find the tuning frequency of the one position in the area that no sensor sees."""
    gaps = list(islice(unseen_points(sensors, limit), 2))
    if len(gaps) != 1:
        found = "several" if gaps else "none"
        raise ValueError(f"expected one unseen position with x and y from 0 to {limit}, found {found}")
    x, y = gaps[0]
    return x * TUNING + y


def fair_input(text: str, *, part: int = 2, row: int = 2_000_000, limit: int = 4_000_000) -> bool:
    """The sensors and beacons are all in different places, and no sensor sees a second beacon.

    In part 1, what is seen of the row is one stretch with one beacon. In part 2, the gap is not on the area's
    edge, and on each of its four diagonal sides a sensor just fails to see it.
    """
    sensors = parse(text)
    if not are_consistent(sensors):
        return False
    if part == 1:
        seen = merged(around(x, radius - abs(y - row)) for x, y, radius, _ in sensors)
        return len(seen) == len({sensor.beacon for sensor in sensors if sensor.beacon[1] == row}) == 1
    gaps = list(islice(unseen_points(sensors, limit), 2))
    if len(gaps) != 1:
        return False
    gap_x, gap_y = gaps[0]
    sides = {
        (x < gap_x, y < gap_y)
        for x, y, radius, _ in sensors
        if x != gap_x and y != gap_y and manhattan((x, y), gaps[0]) == radius + 1
    }
    return 0 < gap_x < limit and 0 < gap_y < limit and len(sides) == 4


def are_consistent(sensors: list[Sensor]) -> bool:
    """Has each sensor a place of its own, and is its beacon the only one within its reach?"""
    beacons = {sensor.beacon for sensor in sensors}
    return len({(x, y) for x, y, _, _ in sensors} - beacons) == len(sensors) and all(
        manhattan((x, y), other) > radius for x, y, radius, own in sensors for other in beacons - {own}
    )


def random_input(
    random: "Random", size: int, *, part: int = 2, row: int = 2_000_000, limit: int = 4_000_000
) -> str:
    """Crowd sensors round the row for part 1, and round a gap for part 2."""
    while True:
        count = min(size, 30)
        lines = near_row(random, count, row) if part == 1 else round_gap(random, count, limit)
        if fair_input(text := "\n".join(random.sample(lines, len(lines))), part=part, row=row, limit=limit):
            return text


def near_row(random: "Random", count: int, row: int) -> list[str]:
    """Report sensors on both sides of x = 0. Several may share a beacon, and some do not reach the row."""
    xs, ys = around(0, count + 3), around(row, count + 3)
    beacons = [(random.choice(xs), y) for y in [row, *random.choices(ys, k=count // 2)]]
    lines: list[str] = []
    for _ in range(count):
        sensor = random.choice(xs), random.choice(ys)
        _, beacon = min((manhattan(sensor, each), each) for each in beacons)
        line = REPORT.format(*sensor, *beacon)
        if are_consistent(parse("\n".join([*lines, line]))) or not lines:
            lines.append(line)
    return lines


def round_gap(random: "Random", count: int, limit: int) -> list[str]:
    """Report a sensor in each corner that just fails to see the gap. Together they see everything else."""
    if limit < 2:
        raise ValueError(f"limit must be 2 or more, not {limit}")
    gap = random.randint(1, limit - 1), random.randint(1, limit - 1)
    corners = [(0, 0), (0, limit), (limit, 0), (limit, limit)]
    others = [(random.randint(0, limit), random.randint(0, limit)) for _ in range(count - 1)]
    lines: list[str] = []
    for x, y in corners + others:
        radius = manhattan((x, y), gap) - 1
        across = random.randint(0, max(radius, 0))
        beacon_x = x + across if x else -across
        beacon_y = y + (radius - across) if y else across - radius
        line = REPORT.format(x, y, beacon_x, beacon_y)
        if radius > 0 and are_consistent(parse("\n".join([*lines, line]))):
            lines.append(line)
    return lines
