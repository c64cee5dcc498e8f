"""Experimental Emergency Teleportation: measured along four diagonals, each nanobot's range is a box.

A Manhattan distance is the largest difference in any of these four coordinates:

    x + y + z      x - y - z      -x + y - z      -x - y + z

Four numbers belong to a point exactly if they add up to zero and are all even or all odd, so it is easy to
tell whether a box holds a point. Boxes that merely overlap need not share one.

The search always takes the box that the most ranges reach, and cuts it in two along a face of one of them.
Once no face runs through a box, each of its points is in all those ranges, and no point elsewhere can be in
more. Since the cuts follow the faces, the size of the numbers does not matter, and the answer is exact.
"""

from bisect import bisect_left
from heapq import heappop, heappush
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import match_lines
from sleigh.toolkit.arrays import Integers, Mask

if TYPE_CHECKING:
    from random import Random

DIAGONALS = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]])


class Boxes(NamedTuple):
    """The lowest and highest coordinates, with a row for each diagonal and a column for each box."""

    low: Integers
    high: Integers

    def within(self, other: "Boxes") -> "Boxes":
        return Boxes(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def hold_a_point(self) -> Mask:
        found = np.zeros(self.low.shape[1], bool)
        for parity in (0, 1):
            low, high = self.low + ((self.low - parity) & 1), self.high - ((self.high - parity) & 1)
            found |= (low <= high).all(axis=0) & (low.sum(axis=0) <= 0) & (high.sum(axis=0) >= 0)
        return found


class Swarm(NamedTuple):
    centres: Integers  # Along the diagonals.
    radii: Integers


def parse(text: str) -> Swarm:
    number = r"(-?\d{1,15})"  # Sums of these cannot overflow.
    lines = match_lines(text, rf"pos=<{number},{number},{number}>, r=(\d{{1,15}})", like="pos=<3,-8,5>, r=6")
    columns = np.array([list(map(int, line.groups())) for line in lines], np.int64).T
    return Swarm(DIAGONALS @ columns[:3], columns[3])


def part1(swarm: Swarm) -> int:
    """Count the nanobots in range of the strongest one."""
    strongest = int(swarm.radii.argmax())
    distances = abs(swarm.centres - swarm.centres[:, [strongest]]).max(axis=0)
    return int(np.count_nonzero(distances <= swarm.radii[strongest]))


def around_origin(radius: int) -> Boxes:
    return Boxes(np.full((4, 1), -radius), np.full((4, 1), radius))


def distance_to(box: Boxes) -> int:
    """Return the distance from the origin to the box's nearest point."""
    radii = range(int(np.abs(box).max()) + 1)
    return bisect_left(
        radii, True, key=lambda radius: bool(box.within(around_origin(radius)).hold_a_point()[0])
    )


def halves(box: Boxes, ranges: Boxes) -> list[Boxes]:
    """Cut the box at the middle face, along the diagonal that has most. Without a face there is no cut."""
    faces = np.hstack([ranges.low, ranges.high + 1])  # A face lies just below each of these.
    is_inside = (box.low < faces) & (faces <= box.high)
    if not is_inside.any():
        return []
    diagonal = is_inside.sum(axis=1).argmax()
    cuts = np.sort(faces[diagonal, is_inside[diagonal]])
    cut = cuts[len(cuts) // 2]
    lower, upper = Boxes(box.low, box.high.copy()), Boxes(box.low.copy(), box.high)
    lower.high[diagonal], upper.low[diagonal] = cut - 1, cut
    return [lower, upper]


def best_point(swarm: Swarm) -> tuple[int, int]:
    """Return the most nanobots that reach any point, and the distance to the nearest such point."""
    ranges = Boxes(swarm.centres - swarm.radii, swarm.centres + swarm.radii)
    serial = count()  # It settles ties, so that boxes are never compared.
    queue = [(-len(swarm.radii), next(serial), around_origin(int(np.abs(ranges).max())), swarm.radii >= 0)]
    most, distances = 1, []
    while queue and -queue[0][0] >= most:
        rank, _, box, reach_it = heappop(queue)
        parts = halves(box, Boxes(ranges.low[:, reach_it], ranges.high[:, reach_it]))
        if not parts:
            most = -rank
            distances.append(distance_to(box))
        for part in parts:
            reach_it = ranges.within(part).hold_a_point()
            heappush(queue, (-int(reach_it.sum()), next(serial), part, reach_it))
    return most, min(distances)


def part2(swarm: Swarm) -> int:
    """Find the distance to the nearest of the points that are in range of the most nanobots."""
    return best_point(swarm)[1]


def fair_input(text: str) -> bool:
    """One nanobot is the strongest, all have some range, and most reach a point that is not the origin."""
    swarm = parse(text)
    radii = sorted(swarm.radii.tolist())
    most, distance = best_point(swarm)
    return (
        len(radii) > 1 and radii[0] > 0 and radii[-2] < radii[-1] and 2 * most > len(radii) and distance > 0
    )


def random_input(random: "Random", size: int) -> str:
    """Make a swarm in which, as in real ones, most ranges just reach one point."""
    spread = 3 * size
    meeting = [random.randint(spread, 2 * spread) for _ in range(3)]
    while True:
        lines = []
        for _ in range(min(size + 2, 100)):
            offsets = [random.randint(-2 * spread, 2 * spread) for _ in range(3)]
            x, y, z = (at + offset for at, offset in zip(meeting, offsets, strict=True))
            radius = max(sum(map(abs, offsets)) + random.choice([0, 0, 0, 1, 2, -spread]), 1)
            lines.append(f"pos=<{x},{y},{z}>, r={radius}")
        if fair_input(text := "\n".join(lines)):
            return text
