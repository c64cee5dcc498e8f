"""Unstable Diffusion: the elves are a set of points, and each looks round and proposes in turn."""

from collections import defaultdict
from itertools import count

from sleigh.toolkit import AROUND, DOWN, LEFT, RIGHT, UP, Point, grid_rows, points_of

ORDER = (UP, DOWN, LEFT, RIGHT)


def parse(text: str) -> set[Point]:
    elves = points_of(grid_rows(text, allowed="#."), "#")
    if not elves:
        raise ValueError("expected at least one elf")
    return elves


def spread(elves: set[Point], rounds_played: int) -> set[Point]:
    """Return the elves after one more round."""
    first = rounds_played % len(ORDER)
    proposals: defaultdict[Point, list[Point]] = defaultdict(list)
    for x, y in elves:
        neighbours = {(dx, dy) for dx, dy in AROUND if (x + dx, y + dy) in elves}
        if not neighbours:
            continue
        for dx, dy in ORDER[first:] + ORDER[:first]:
            if neighbours.isdisjoint((dx or aside, dy or aside) for aside in (-1, 0, 1)):
                proposals[x + dx, y + dy].append((x, y))
                break
    moves = {proposers[0]: target for target, proposers in proposals.items() if len(proposers) == 1}
    return {moves.get(elf, elf) for elf in elves}


def part1(elves: set[Point], *, rounds: int = 10) -> int:
    """Count the empty tiles in the smallest rectangle round the elves, after `rounds` rounds."""
    for played in range(rounds):
        elves = spread(elves, played)
    xs, ys = {x for x, _ in elves}, {y for _, y in elves}
    return (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) - len(elves)


def part2(elves: set[Point]) -> int:
    """Find the first round in which no elf moves."""
    for played in count():
        before, elves = elves, spread(elves, played)
        if elves == before:
            break
    return played + 1
