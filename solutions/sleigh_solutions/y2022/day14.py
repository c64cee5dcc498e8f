"""Regolith Reservoir: each unit of sand follows the path of the last, up to the tile before that one's end.

So part 1 keeps the path as a stack, and never drops sand from the top again. With a floor, the sand ends up
filling every tile that it can reach, so part 2 finds those row by row and drops none at all.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random

SOURCE_X = 500
POINT = r"\d{1,3},\d{1,3}"


def parse(text: str) -> list[set[int]]:
    """Return the x of the rocks in each row, from the source's down to the last one above the floor."""
    rocks: defaultdict[int, set[int]] = defaultdict(set)
    paths = match_lines(text, rf"{POINT}(?: -> {POINT})+", like="497,3 -> 501,3")
    for line, path in enumerate(paths, start=1):
        for segment in pairwise(map(ints, path[0].split(" -> "))):
            (left, top), (right, bottom) = sorted(segment)
            if left != right and top != bottom:
                raise ValueError(f"line {line}: expected only horizontal and vertical lines of rock")
            for y in range(top, bottom + 1):
                rocks[y].update(range(left, right + 1))
    if SOURCE_X in rocks[0]:
        raise ValueError("a rock covers the source of the sand")
    return [rocks[y] for y in range(max(rocks) + 2)]


def part1(rocks: list[set[int]]) -> int:
    """Count the units that come to rest before one falls into the abyss."""
    blocked = [set(row) for row in rocks]
    path = [SOURCE_X]  # The falling unit's x in each row so far.
    resting = 0
    while len(path) < len(blocked):
        x, y = path[-1], len(path) - 1
        for onward in (x, x - 1, x + 1):
            if onward not in blocked[y + 1]:
                path.append(onward)
                break
        else:
            blocked[y].add(path.pop())
            resting += 1
            if not path:
                raise ValueError("the sand blocks its source before any falls into the abyss")
    return resting


def part2(rocks: list[set[int]]) -> int:
    """Count the units that come to rest on the floor until the source is blocked."""
    sand = {SOURCE_X}
    resting = 1
    for row in rocks[1:]:
        sand = {onward for x in sand for onward in (x - 1, x, x + 1)} - row
        resting += len(sand)
    return resting


def fair_input(text: str) -> bool:
    """The rocks lie below the source and far from x = 0, and some sand rests before any is lost."""
    rocks = parse(text)
    xs = set().union(*rocks)
    with suppress(ValueError):  # The sand may block its source first.
        return not rocks[0] and len(rocks) < min(xs) and part1(rocks) > 0
    return False


def random_input(random: "Random", size: int) -> str:
    """Draw paths under the source. They run in all four directions, and may double back or be repeated."""
    reach = min(size + 2, 30)
    xs, ys = range(SOURCE_X - reach, SOURCE_X + reach + 1), range(2, 2 * reach + 1)
    while True:
        paths = []
        for _ in range(min(size, 30)):
            points = [(random.choice(xs), random.choice(ys))]
            for _ in range(random.randint(1, 3)):
                x, y = points[-1]
                across = [(other, y) for other in xs if 0 < abs(other - x) <= 6]
                along = [(x, other) for other in ys if 0 < abs(other - y) <= 4]
                points.append(random.choice(across + along))
            paths += [" -> ".join(f"{x},{y}" for x, y in points)] * random.choice([1, 1, 1, 2])
        if fair_input(text := "\n".join(paths)):
            return text
