"""Sand Slabs: drop the bricks from the lowest up, and note which bricks each one comes to rest on.

A brick lands after all of its supporters. So one pass in that order finds all that fall with a given brick.
"""

from itertools import product

from sleigh.toolkit import Point, ints, match_lines


def parse(text: str) -> list[set[int]]:
    """Let the bricks settle, and return the supporters of each. They are numbered as they land."""
    lines = match_lines(text, r"\d+,\d+,\d+~\d+,\d+,\d+", like="4,0,7~4,2,7")
    bricks = sorted((ints(line[0]) for line in lines), key=lambda ends: min(ends[2], ends[5]))
    top_brick: dict[Point, int] = {}
    tops: list[int] = []  # The height of each settled brick's highest cube.
    supporters = []
    for brick, (x1, y1, z1, x2, y2, z2) in enumerate(bricks):
        columns = list(product(range(min(x1, x2), max(x1, x2) + 1), range(min(y1, y2), max(y1, y2) + 1)))
        below = {top_brick[column] for column in columns if column in top_brick}
        floor = max((tops[other] for other in below), default=0)
        supporters.append({other for other in below if tops[other] == floor})
        tops.append(floor + abs(z2 - z1) + 1)
        for column in columns:
            top_brick[column] = brick
    return supporters


def falling_without(removed: int, supporters: list[set[int]]) -> int:
    gone = {removed}
    for brick, under in enumerate(supporters):
        if under and under <= gone:  # A brick with no supporters is on the ground.
            gone.add(brick)
    return len(gone) - 1


def part1(supporters: list[set[int]]) -> int:
    """Count the bricks that can go without any other falling."""
    return sum({brick} not in supporters for brick in range(len(supporters)))


def part2(supporters: list[set[int]]) -> int:
    """Add up, for each brick, how many others would fall without it."""
    return sum(falling_without(brick, supporters) for brick in range(len(supporters)))
