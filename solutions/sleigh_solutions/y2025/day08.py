"""Playground: joining the closest pairs first is Kruskal's method, and it needs only a few of the pairs.

Read the plain variant first: it sorts all the pairs at once.

Of half a million pairs, a few thousand join everything. So the pairs are sorted in batches, each reaching
further than the last. The first batch reaches just far enough to give every box a partner.

Squared distances are in the same order as distances, and they are exact. Pairs that tie go in input order.
"""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import isqrt, prod
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random


MOST_BOXES = 3000
COORDINATE = r"(\d{1,9})"  # Squared distances then fit in 64 bits.


def parse(text: str) -> Integers:
    lines = match_lines(text, ",".join([COORDINATE] * 3), like="40,7,215")
    if not 2 <= len(lines) <= MOST_BOXES:
        raise ValueError(f"expected from 2 to {MOST_BOXES} junction boxes, found {len(lines)}")
    return np.array([list(map(int, line.groups())) for line in lines], dtype=np.int64)


def closest_pairs(boxes: Integers) -> Iterator[tuple[int, int, int]]:
    """Yield the squared distance and the two indexes of each pair of boxes, closest first."""
    # The square of |a - b| is a.a + b.b - 2 a.b, and one matrix product gives every a.b.
    norms = (boxes**2).sum(axis=1)
    squares = boxes @ (-2 * boxes.T)
    squares += norms
    squares += norms[:, None]
    furthest = int(squares.max())
    np.fill_diagonal(squares, furthest)
    done, reach = -1, int(squares.min(axis=1).max())
    while done < furthest:
        ones, others = np.divmod(np.flatnonzero((done < squares) & (squares <= reach)), len(boxes))
        ones, others = ones[ones < others], others[ones < others]
        yield from sorted(zip(squares[ones, others].tolist(), ones.tolist(), others.tolist(), strict=True))
        done, reach = reach, min(2 * reach + 1, furthest)


def connect(circuits: list[list[int]], one: int, other: int) -> None:
    """Join two boxes. Each box has the list of its circuit's members, and shares it with them."""
    if circuits[one] is not circuits[other]:
        smaller, larger = sorted((circuits[one], circuits[other]), key=len)
        larger += smaller
        for box in smaller:
            circuits[box] = larger


def last_pair(boxes: Integers) -> tuple[int, int, int]:
    """Return the pair that brings all the boxes into one circuit."""
    circuits = [[box] for box in range(len(boxes))]
    pairs = closest_pairs(boxes)
    while len(circuits[0]) < len(boxes):
        square, one, other = next(pairs)
        connect(circuits, one, other)
    return square, one, other


def part1(boxes: Integers, *, connections: int = 1000) -> int:
    """Multiply the sizes of the three largest circuits, after so many of the closest pairs are joined."""
    circuits = [[box] for box in range(len(boxes))]
    for _, one, other in islice(closest_pairs(boxes), connections):
        connect(circuits, one, other)
    sizes = sorted(len(circuit) for box, circuit in enumerate(circuits) if circuit[0] == box)
    if len(sizes) < 3:
        raise ValueError(f"{connections} connections leave fewer than three circuits")
    return prod(sizes[-3:])


def part2(boxes: Integers) -> int:
    """Multiply the X coordinates of the last two boxes that need joining."""
    _, one, other = last_pair(boxes)
    return int(boxes[one, 0] * boxes[other, 0])


def fair_input(text: str, *, part: int = 1, connections: int = 1000) -> bool:
    """No two boxes are in one place, and the last pair to be joined ties with no other."""
    boxes = parse(text)
    if part == 1:
        squares = [square for square, _, _ in islice(closest_pairs(boxes), connections + 1)]
        return len(squares) > connections > 0 and squares[0] > 0 and squares[-2] < squares[-1]
    last, _, _ = last_pair(boxes)
    pairs = takewhile(lambda pair: pair[0] <= last, closest_pairs(boxes))
    squares = [square for square, _, _ in pairs]
    return squares[0] > 0 and squares.count(last) == 1


def random_input(random: "Random", size: int, *, part: int = 1, connections: int = 1000) -> str:
    """Scatter boxes. Part 1 has a crowd that can use up the connections, and small groups far from it."""
    side = 10 ** min(size, 5) if part == 2 else 100 + 10 * size
    while True:
        if part == 1:
            crowd = isqrt(2 * connections) + 2 + random.randrange(size)
            groups = [crowd, *(random.randint(1, size + 2) for _ in range(random.randint(2, 4)))]
        else:
            groups = [size + 2]
        lines = [
            f"{4 * side * group + random.randrange(side)},{random.randrange(side)},{random.randrange(side)}"
            for group, count in enumerate(groups)
            for _ in range(count)
        ]
        text = "\n".join(random.sample(lines, len(lines)))
        if fair_input(text, part=part, connections=max(connections, 1)):
            return text
