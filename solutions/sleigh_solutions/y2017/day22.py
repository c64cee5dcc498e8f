"""Sporifica Virus: nodes go round a fixed cycle, so the infections can be counted from the final grid.

Call a node's age the number of bursts that lead from infected to its state. A burst raises one age by 1, but
an infection drops it by a whole cycle as well. So the infections are the bursts that the ages do not show,
divided by the length of the cycle.

The carrier's path is chaotic, and nothing lets us skip ahead, so a burst is cut down to one look-up in a
table. The grid is kept as framed tiles that are made when they are first entered, so that the carrier can go
any distance in any direction.
"""

from collections import defaultdict
from itertools import repeat
from typing import TYPE_CHECKING

from sleigh.toolkit import SIDES, UP, Point, grid_rows, points_of

if TYPE_CHECKING:
    from random import Random

STRAIGHT, RIGHT, BACK, LEFT = range(4)  # These count quarter turns clockwise.

# The carrier's turn at a node of each age. A clean node is the one at which it turns left.
ORIGINAL = [RIGHT, LEFT]
EVOLVED = [RIGHT, BACK, LEFT, STRAIGHT]
INFECTED, FRAME = 0, 9

TILE = 64
STRIDE = TILE + 2
STEPS = [dy * STRIDE + dx for dx, dy in SIDES]


def parse(text: str) -> set[Point]:
    """Return the infected nodes, measured from the middle of the map."""
    rows = grid_rows(text, ".#")
    width, height = len(rows[0]), len(rows)
    if width % 2 == 0 or height % 2 == 0:
        raise ValueError(f"expected a map with a middle node, found one of {width} by {height}")
    return {(x - width // 2, y - height // 2) for x, y in points_of(rows, "#")}


def locate(x: int, y: int) -> tuple[Point, int]:
    """Return a node's tile, and its place in it. The start is in the middle of a tile."""
    (column, x), (row, y) = divmod(x + TILE // 2, TILE), divmod(y + TILE // 2, TILE)
    return (column, row), (y + 1) * STRIDE + (x + 1)


def burst(age: int, facing: int, turns: list[int]) -> tuple[int, int, int]:
    """Return the node's next age, and the carrier's new direction and step."""
    facing = (facing + turns[age]) % 4
    return (age + 1) % len(turns), facing, STEPS[facing]


def count_infections(infected: set[Point], turns: list[int], bursts: int) -> int:
    if bursts < 0:
        raise ValueError(f"bursts must be 0 or more, not {bursts}")
    clean = turns.index(LEFT)
    blank = [FRAME] * STRIDE + [FRAME, *[clean] * TILE, FRAME] * TILE + [FRAME] * STRIDE
    tiles: defaultdict[Point, list[int]] = defaultdict(blank.copy)
    for node in infected:
        tile, place = locate(*node)
        tiles[tile][place] = INFECTED

    table = [[burst(age, facing, turns) for age in range(len(turns))] for facing in range(4)]
    tile, place = locate(0, 0)
    nodes, facing = tiles[tile], SIDES.index(UP)
    for _ in repeat(None, bursts):
        age = nodes[place]
        if age == FRAME:
            dx, dy = SIDES[facing]
            tile = tile[0] + dx, tile[1] + dy
            nodes = tiles[tile]
            place -= TILE * STEPS[facing]
            age = nodes[place]
        nodes[place], facing, step = table[facing][age]
        place += step

    ages_before = clean * (len(tiles) * TILE**2 - len(infected))
    ages_after = sum(age * nodes.count(age) for nodes in tiles.values() for age in range(len(turns)))
    return (bursts - (ages_after - ages_before)) // len(turns)


def part1(infected: set[Point], *, bursts: int = 10_000) -> int:
    """Count the bursts that infect a node."""
    return count_infections(infected, ORIGINAL, bursts)


def part2(infected: set[Point], *, bursts: int = 10_000_000) -> int:
    """Count them for the evolved virus."""
    return count_infections(infected, EVOLVED, bursts)


def fair_input(text: str) -> bool:
    """The map is square."""
    rows = text.split("\n")
    return len(rows) == len(rows[0])


def random_input(random: "Random", size: int) -> str:
    side = min(2 * size + 1, 25)
    return "\n".join("".join(random.choices(".#", k=side)) for _ in range(side))
