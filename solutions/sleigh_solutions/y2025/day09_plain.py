"""Movie Theater: squeeze the floor to the rows and columns that matter, and flood it from outside.

A rectangle is allowed if the flood reaches none of its cells. A summed-area table counts those cells in any
rectangle from its four corners.
"""

from itertools import combinations, pairwise, product

from sleigh.toolkit import SIDES, Point, distances, match_lines


def parse(text: str) -> list[Point]:
    tiles = [(int(line[1]), int(line[2])) for line in match_lines(text, r"(\d+),(\d+)", like="14,6")]
    if len(tiles) < 2:
        raise ValueError("expected at least two red tiles")
    return tiles


def area(one: Point, other: Point) -> int:
    return (abs(one[0] - other[0]) + 1) * (abs(one[1] - other[1]) + 1)


def squeezed(coordinates: set[int]) -> dict[int, int]:
    """Renumber the coordinates. The one after each stands for the whole gap, and both ends get a margin."""
    kept = {min(coordinates) - 1} | coordinates | {each + 1 for each in coordinates}
    return {coordinate: index for index, coordinate in enumerate(sorted(kept))}


def outside_cells(corners: list[Point], width: int, height: int) -> set[Point]:
    loop: set[Point] = set()
    for line, ((x1, y1), (x2, y2)) in enumerate(pairwise([*corners, corners[0]]), start=1):
        if x1 != x2 and y1 != y2:
            raise ValueError(f"line {line}: expected the next tile to be in this row or column")
        loop.update(product(range(min(x1, x2), max(x1, x2) + 1), range(min(y1, y2), max(y1, y2) + 1)))

    def neighbours(cell: Point) -> list[Point]:
        beside = [(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES]
        return [(x, y) for x, y in beside if 0 <= x < width and 0 <= y < height and (x, y) not in loop]

    return set(distances((0, 0), neighbours))


def summed_areas(cells: set[Point], width: int, height: int) -> list[list[int]]:
    """Return a table whose entry [y][x] counts the cells above row y and to the left of column x."""
    sums = [[0] * (width + 1) for _ in range(height + 1)]
    for y, x in product(range(height), range(width)):
        sums[y + 1][x + 1] = ((x, y) in cells) + sums[y][x + 1] + sums[y + 1][x] - sums[y][x]
    return sums


def part1(tiles: list[Point]) -> int:
    """Find the largest rectangle with red tiles in two opposite corners."""
    return max(area(one, other) for one, other in combinations(tiles, 2))


def part2(tiles: list[Point]) -> int:
    """Find the largest such rectangle that has only red and green tiles."""
    columns, rows = squeezed({x for x, _ in tiles}), squeezed({y for _, y in tiles})
    outside = outside_cells([(columns[x], rows[y]) for x, y in tiles], len(columns), len(rows))
    sums = summed_areas(outside, len(columns), len(rows))

    def is_allowed(one: Point, other: Point) -> bool:
        left, right = sorted((columns[one[0]], columns[other[0]]))
        top, bottom = sorted((rows[one[1]], rows[other[1]]))
        right, bottom = right + 1, bottom + 1
        return sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left] == 0

    return max(area(one, other) for one, other in combinations(tiles, 2) if is_allowed(one, other))
