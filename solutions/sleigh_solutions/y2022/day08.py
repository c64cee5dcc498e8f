"""Treetop Tree House: along a line of trees, a stack of those not yet overtopped tells what blocks each view.

Read the plain variant first: it looks in from the edges, and then out from each tree.

A new tree pops every shorter one, since it hides them from all later trees. What is then on top of the stack
blocks its view back along the line. If the stack is empty, the tree is visible from that edge.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed="0123456789")


def views(rows: list[str]) -> Iterator[tuple[int, int, bool]]:
    """For each tree and direction, yield the tree's index, how far it sees, and whether it sees out."""
    heights, width = "".join(rows), len(rows[0])
    trees = range(len(heights))
    lines = [trees[start : start + width] for start in trees[::width]]
    lines += [trees[start::width] for start in range(width)]
    for line in lines + [line[::-1] for line in lines]:
        stack: list[tuple[str, int]] = []
        for from_edge, tree in enumerate(line):
            height = heights[tree]
            while stack and stack[-1][0] < height:
                stack.pop()
            if stack:
                yield tree, from_edge - stack[-1][1], False
            else:
                yield tree, from_edge, True
            stack.append((height, from_edge))


def part1(rows: list[str]) -> int:
    """Count the trees that are visible from outside."""
    return len({tree for tree, _, is_clear in views(rows) if is_clear})


def part2(rows: list[str]) -> int:
    """Find the highest scenic score."""
    scores = [1] * (len(rows) * len(rows[0]))
    for tree, distance, _ in views(rows):
        scores[tree] *= distance
    return max(scores)


def fair_input(text: str) -> bool:
    """The patch is square, and has trees that are not on its edge."""
    rows = parse(text)
    return len(rows) == len(rows[0]) >= 3


def random_input(random: "Random", size: int) -> str:
    """Make a patch. Most have few heights, so that trees tie."""
    side, heights = min(size + 2, 99), random.choice(["012", "0459", "0123456789"])
    return "\n".join("".join(random.choices(heights, k=side)) for _ in range(side))
