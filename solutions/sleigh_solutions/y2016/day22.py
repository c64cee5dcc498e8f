"""Grid Computing: the cluster is a sliding puzzle, with one hole and a few walls.

    . . . G      G  the goal data
    . . . .      _  the hole: the one empty node
    . # # #      #  a wall: data too large for any ordinary node
    . . _ .

Any ordinary node can hold the data of any other, but never of two. So each move slides data into the hole,
and only the places of the hole and the goal matter. The statement shows this only of its example, so part 2
checks it. The walls may lie anywhere.

The goal moves when the hole walks round to one of its sides and they trade places. Dijkstra's method finds
the cheapest series of such trades.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import SIDES, Point, cheapest_first, match_lines

if TYPE_CHECKING:
    from random import Random

HEADER = ("root@ebhq-gridcenter# df -h", "Filesystem              Size  Used  Avail  Use%")
NODE = r"/dev/grid/node-x(\d+)-y(\d+) +(\d+)T +(\d+)T +(\d+)T +\d+%"
ACCESS = (0, 0)


class Node(NamedTuple):
    size: int
    used: int


Cluster = dict[Point, Node]
State = tuple[Point, Point]  # These are the places of the goal and the hole.


def parse(text: str) -> Cluster:
    first = 1
    for heading in ("root@", "Filesystem"):
        if text.startswith(heading):
            text, first = text.partition("\n")[2], first + 1
    lines = match_lines(text, NODE, like="/dev/grid/node-x0-y0 20T 15T 5T 75%", first_line=first)
    cluster = {}
    for number, line in enumerate(lines, start=first):
        x, y, size, used, available = map(int, line.groups())
        if used + available != size:
            raise ValueError(f"line {number}: expected Used and Avail to add up to Size")
        if (x, y) in cluster:
            raise ValueError(f"line {number}: this node is listed twice")
        cluster[x, y] = Node(size, used)
    return cluster


def part1(cluster: Cluster) -> int:
    """Count the pairs of nodes in which the data of the first would fit on the second."""
    spaces = sorted(size - used for size, used in cluster.values())
    pairs = 0
    for size, used in cluster.values():
        if used:
            fits_itself = used <= size - used
            pairs += len(spaces) - bisect_left(spaces, used) - fits_itself
    return pairs


def sliding_puzzle(cluster: Cluster) -> tuple[State, set[Point]]:
    """Return the start and the ordinary nodes. Raise ValueError unless the cluster is a sliding puzzle."""
    right, bottom = map(max, zip(*cluster, strict=True))
    if len(cluster) != (right + 1) * (bottom + 1):
        raise ValueError("expected the nodes to fill a rectangle")
    holes = [place for place, node in cluster.items() if not node.used]
    if len(holes) != 1 or holes == [(right, 0)]:
        raise ValueError("expected exactly one empty node, and data in the top right one")
    ordinary = {place for place, node in cluster.items() if node.used <= cluster[holes[0]].size}
    sizes = [cluster[place].size for place in ordinary]
    smallest, largest = min(sizes), max(sizes)
    least_data = min(node.used for node in cluster.values() if node.used)
    for (x, y), (size, used) in cluster.items():
        if (x, y) in ordinary:
            behaves = used <= smallest and size < 2 * least_data
        else:
            behaves = used > largest and size - used < least_data
        if not behaves:
            raise ValueError(f"node-x{x}-y{y} is neither interchangeable with the others nor a wall")
    return ((right, 0), holes[0]), ordinary


def part2(cluster: Cluster) -> int:
    """Count the fewest moves that bring the data at the top right to the top left."""
    start, ordinary = sliding_puzzle(cluster)
    beside = {(x, y): {(x + dx, y + dy) for dx, dy in SIDES} & ordinary for x, y in cluster}

    def trades(state: State) -> Iterator[tuple[int, State]]:
        """Yield the cost and the result of a trade at each side of the goal that the hole can walk to."""
        goal, hole = state
        frontier, seen, moves = {hole}, {hole, goal}, 1
        while frontier:
            yield from ((moves, (side, goal)) for side in frontier & beside[goal])
            if beside[goal] <= seen:
                return
            frontier = set().union(*map(beside.__getitem__, frontier)) - seen
            seen |= frontier
            moves += 1

    for moves, (goal, _) in cheapest_first([start], trades):
        if goal == ACCESS:
            return moves
        if goal not in ordinary:
            break
    raise ValueError("the goal data cannot reach node-x0-y0")


def fair_input(text: str) -> bool:
    """The table is whole and in order. The walls lie in one row, and leave the top two rows clear."""
    cluster = parse(text)
    ((right, _), _), ordinary = sliding_puzzle(cluster)
    wall_rows = {y for _, y in cluster.keys() - ordinary}
    is_clear = len(wall_rows) <= 1 and wall_rows.isdisjoint({0, 1}) and (0, 1) in cluster and right > 1
    return is_clear and list(cluster) == sorted(cluster) and tuple(text.split("\n")[:2]) == HEADER


def random_input(random: "Random", size: int) -> str:
    """Make a grid with the hole low down. A tall one has a wall above the hole, up to the right edge."""
    width, height = 3 + min(size // 2, 35), 2 + min(size - 1, 25)
    hole = (random.randrange(width), height - 1)
    walls = set()
    if height > 3:
        row = random.randrange(2, height - 1)
        hole = (hole[0], random.randrange(row + 1, height))
        walls = {(x, row) for x in range(random.randrange(1, width), width)}
    lines = list(HEADER)
    for x in range(width):
        for y in range(height):
            extra = 420 if (x, y) in walls else 0
            total = random.randint(85, 94) + extra
            used = 0 if (x, y) == hole else random.randint(64, 73) + extra
            name = f"/dev/grid/node-x{x}-y{y}"
            lines.append(f"{name:22}{total:5}T{used:5}T{total - used:6}T{100 * used // total:5}%")
    return "\n".join(lines)
