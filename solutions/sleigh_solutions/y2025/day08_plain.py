"""Playground: sort all the pairs by distance once, and keep the circuits in a union-find structure.

Each box points to a parent in its circuit, and the box that points to itself stands for the whole circuit.
"""

from collections import Counter
from itertools import combinations
from math import prod

from sleigh.toolkit import ints, match_lines

Box = list[int]


def parse(text: str) -> list[Box]:
    return [ints(line[0]) for line in match_lines(text, r"\d+,\d+,\d+", like="40,7,215")]


def closest_pairs(boxes: list[Box]) -> list[tuple[int, int]]:
    """Return the indexes of each pair of boxes, closest first."""

    def squared_distance(pair: tuple[int, int]) -> int:
        (x1, y1, z1), (x2, y2, z2) = boxes[pair[0]], boxes[pair[1]]
        return (x1 - x2) ** 2 + (y1 - y2) ** 2 + (z1 - z2) ** 2

    return sorted(combinations(range(len(boxes)), 2), key=squared_distance)


def root(parents: list[int], box: int) -> int:
    while parents[box] != box:
        parents[box] = parents[parents[box]]  # This shortens the way for the next time.
        box = parents[box]
    return box


def connect(parents: list[int], one: int, other: int) -> bool:
    """Join the circuits of two boxes, and say whether they were apart."""
    one, other = root(parents, one), root(parents, other)
    parents[one] = other
    return one != other


def part1(boxes: list[Box], *, connections: int = 1000) -> int:
    """Multiply the sizes of the three largest circuits, after so many of the closest pairs are joined."""
    parents = list(range(len(boxes)))
    for one, other in closest_pairs(boxes)[:connections]:
        connect(parents, one, other)
    sizes = Counter(root(parents, box) for box in range(len(boxes)))
    if len(sizes) < 3:
        raise ValueError(f"{connections} connections leave fewer than three circuits")
    return prod(sorted(sizes.values())[-3:])


def part2(boxes: list[Box]) -> int:
    """Multiply the X coordinates of the last two boxes that need joining."""
    parents = list(range(len(boxes)))
    circuits = len(boxes)
    for one, other in closest_pairs(boxes):
        if connect(parents, one, other):
            circuits -= 1
            if circuits == 1:
                return boxes[one][0] * boxes[other][0]
    raise ValueError("expected at least two junction boxes")
