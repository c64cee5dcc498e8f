"""Treetop Tree House: look in from the edges with the tallest height so far, and then out from each tree."""

from math import prod

from sleigh.toolkit import SIDES, Point, grid_rows

Forest = dict[Point, int]  # The height of each tree.


def parse(text: str) -> Forest:
    rows = grid_rows(text, allowed="0123456789")
    return {(x, y): int(height) for y, row in enumerate(rows) for x, height in enumerate(row)}


def part1(forest: Forest) -> int:
    """Count the trees that are visible from outside."""
    right, bottom = max(forest)
    rows = [[(x, y) for x in range(right + 1)] for y in range(bottom + 1)]
    columns = [[(x, y) for y in range(bottom + 1)] for x in range(right + 1)]
    visible = set()
    for line in rows + columns:
        for sweep in line, line[::-1]:
            tallest = -1
            for tree in sweep:
                if forest[tree] > tallest:
                    visible.add(tree)
                    tallest = forest[tree]
    return len(visible)


def viewing_distance(forest: Forest, tree: Point, direction: Point) -> int:
    (x, y), (dx, dy) = tree, direction
    seen = 0
    while (x + dx, y + dy) in forest:
        x, y = x + dx, y + dy
        seen += 1
        if forest[x, y] >= forest[tree]:
            break
    return seen


def part2(forest: Forest) -> int:
    """Find the highest scenic score."""
    return max(prod(viewing_distance(forest, tree, direction) for direction in SIDES) for tree in forest)
