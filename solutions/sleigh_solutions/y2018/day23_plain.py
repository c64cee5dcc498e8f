"""Experimental Emergency Teleportation, by cutting space into ever smaller cubes.

No point is in range of more nanobots than reach its cube, nor nearer to the origin than its cube is. So
always cut the most promising cube into eight. The first single point to come up is then the best of all.
"""

from heapq import heappop, heappush
from itertools import product

from sleigh.toolkit import ints, match_lines

Corner = tuple[int, ...]
Nanobot = tuple[Corner, int]  # Its position and its radius.
ORIGIN = (0, 0, 0)


def parse(text: str) -> list[Nanobot]:
    lines = match_lines(text, r"pos=<(-?\d+,-?\d+,-?\d+)>, r=(\d+)", like="pos=<3,-8,5>, r=6")
    return [(tuple(ints(line[1])), int(line[2])) for line in lines]


def distance(point: Corner, corner: Corner, side: int = 1) -> int:
    """Return how far it is to the nearest point of the cube with this lowest corner."""
    return sum(max(low - at, 0, at - (low + side - 1)) for at, low in zip(point, corner, strict=True))


def part1(nanobots: list[Nanobot]) -> int:
    """Count the nanobots in range of the strongest one."""
    strongest, radius = max(nanobots, key=lambda nanobot: nanobot[1])
    return sum(distance(position, strongest) <= radius for position, _ in nanobots)


def part2(nanobots: list[Nanobot]) -> int:
    """Find the distance to the nearest of the points that are in range of the most nanobots."""
    furthest = max(distance(position, ORIGIN) + radius for position, radius in nanobots)
    reach = 1 << furthest.bit_length()
    queue: list[tuple[int, int, int, Corner]] = [(-len(nanobots), 0, 2 * reach, (-reach,) * 3)]
    while True:
        _, away, side, corner = heappop(queue)
        if side == 1:
            return away
        half = side // 2
        for part in product(*((low, low + half) for low in corner)):
            in_range = sum(distance(position, part, half) <= radius for position, radius in nanobots)
            heappush(queue, (-in_range, distance(ORIGIN, part, half), half, part))
