"""Grid Computing: the cluster is a sliding puzzle, so walk the hole to the goal data and then count.

The hole is the one empty node, and a wall is a node whose data would not fit in it. In real inputs the top
two rows have no walls, so every step of the goal data after its first takes five moves.
"""

from itertools import permutations

from sleigh.toolkit import SIDES, Point, distances
from sleigh_solutions.y2016.day22 import Cluster
from sleigh_solutions.y2016.day22 import parse as parse


def part1(cluster: Cluster) -> int:
    """Count the pairs of nodes in which the data of the first would fit on the second."""
    return sum(0 < a.used <= b.size - b.used for a, b in permutations(cluster.values(), 2))


def part2(cluster: Cluster) -> int:
    """Count the fewest moves that bring the data at the top right to the top left."""
    holes = [place for place, node in cluster.items() if node.used == 0]
    if len(holes) != 1:
        raise ValueError(f"expected exactly one empty node, found {len(holes)}")
    [hole] = holes
    right = max(x for x, _ in cluster)
    movable = {place for place, node in cluster.items() if node.used <= cluster[hole].size}
    if any((x, y) not in movable for x in range(right + 1) for y in (0, 1)):
        raise ValueError("expected the top two rows to be clear of walls")

    def neighbours(place: Point) -> set[Point]:
        x, y = place
        return {(x + dx, y + dy) for dx, dy in SIDES} & movable

    walks = distances(hole, neighbours)  # This is a breadth-first search.
    if (right - 1, 0) not in walks:
        raise ValueError("the empty node cannot reach the left of the goal data")
    return walks[right - 1, 0] + 1 + 5 * (right - 1)
