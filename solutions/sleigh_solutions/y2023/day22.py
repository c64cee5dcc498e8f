"""Sand Slabs: a brick falls with another if every chain of supports from it to the ground passes that one.

Read the plain variant first: it takes out each brick and sees what falls.

In graph terms, the other brick dominates it. A brick's dominators form a single chain down to the ground, so
it is enough to know the nearest, here called its keystone. That is the first brick shared by the chains of
all its supports:

      D       D rests on B and C, whose chains meet at A. So D falls only with A,
     B C      and A is the keystone of all three.
      A

Each brick falls once for each brick in its chain, so part 2 adds up the lengths of the chains.
"""

from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random


GROUND = 0
BRICK = r"(\d{1,3}),(\d{1,3}),([1-9]\d*)~(\d{1,3}),(\d{1,3}),([1-9]\d*)"


class Brick(NamedTuple):
    bottom: int
    top: int
    line: int
    columns: list[tuple[int, int]]


def read_bricks(text: str) -> list[Brick]:
    bricks = []
    for number, line in enumerate(match_lines(text, BRICK, like="4,0,7~4,2,7"), start=1):
        x1, y1, z1, x2, y2, z2 = map(int, line.groups())
        if [x1 != x2, y1 != y2, z1 != z2].count(True) > 1:
            raise ValueError(f"line {number}: expected a brick that is a straight line")
        columns = product(range(min(x1, x2), max(x1, x2) + 1), range(min(y1, y2), max(y1, y2) + 1))
        bricks.append(Brick(min(z1, z2), max(z1, z2), number, list(columns)))
    return bricks


def parse(text: str) -> list[int]:
    """Let the bricks settle, and return the keystone of each. They are numbered from 1, as they land."""
    bricks = [Brick(0, 0, 0, []), *sorted(read_bricks(text))]
    heights, keystones = [0], [GROUND]
    topmost: dict[tuple[int, int], int] = {}
    for number, brick in enumerate(bricks[1:], start=1):
        below = {topmost.get(column, GROUND) for column in brick.columns}
        if any(bricks[other].top >= brick.bottom for other in below):
            raise ValueError(f"line {brick.line}: this brick overlaps another")
        floor = max(heights[other] for other in below)
        chains = {other for other in below if heights[other] == floor}
        # A keystone lands before its brick, so stepping down from the latest makes the chains meet.
        while len(chains) > 1:
            latest = max(chains)
            chains.remove(latest)
            chains.add(keystones[latest])
        keystones.append(chains.pop())
        heights.append(floor + brick.top - brick.bottom + 1)
        topmost.update(dict.fromkeys(brick.columns, number))
    return keystones[1:]


def part1(keystones: list[int]) -> int:
    """Count the bricks that can go without any other falling."""
    return len(keystones) - len(set(keystones) - {GROUND})


def part2(keystones: list[int]) -> int:
    """Add up, for each brick, how many others would fall without it."""
    lengths: dict[int, int] = {}
    for brick, keystone in enumerate(keystones, start=1):
        lengths[brick] = 0 if keystone == GROUND else lengths[keystone] + 1
    return sum(lengths.values())


def fair_input(text: str) -> bool:
    """The stack is ten cubes wide and deep, and each brick's lower end comes first."""
    ends = map(ints, text.split("\n"))
    return bool(parse(text)) and all(
        x1 <= x2 < 10 and y1 <= y2 < 10 and z1 <= z2 for x1, y1, z1, x2, y2, z2 in ends
    )


def random_input(random: "Random", size: int) -> str:
    """Hang bricks in a narrow shaft, so that many come to rest on several others. They are in no order."""
    side, count = min(2 + size // 5, 10), size + 2
    taken: set[tuple[int, ...]] = set()
    lines: list[str] = []
    while len(lines) < count:
        start = [random.randrange(side), random.randrange(side), random.randint(1, 2 * count)]
        end = start.copy()
        end[random.randrange(3)] += random.choice([0, 1, 1, 1, 2, 3])
        cubes = set(product(*(range(low, high + 1) for low, high in zip(start, end, strict=True))))
        if max(end[:2]) < side and taken.isdisjoint(cubes):
            taken |= cubes
            lines.append("{},{},{}~{},{},{}".format(*start, *end))
    return "\n".join(lines)
