from random import Random

import pytest

from sleigh.toolkit import distances
from sleigh_solutions.y2019.day18 import parse, part1, part2


def step_by_step(grid):
    def neighbours(state):
        robots, keys = state
        for robot, place in enumerate(robots):
            for onward in (place + step for step in grid.steps):
                cell = grid.cells[onward]
                if cell != "#" and (not cell.isupper() or cell.lower() in keys):
                    moved = (*robots[:robot], onward, *robots[robot + 1 :])
                    yield moved, (keys | {cell} if cell.islower() else keys)

    entrances = tuple(place for place, cell in enumerate(grid.cells) if cell == "@")
    steps = distances((entrances, frozenset()), neighbours)
    return next((steps[robots, keys] for robots, keys in steps if len(keys) == 3), None)


@pytest.mark.parametrize(
    ("part", "cells", "width", "tries"),
    [(part1, "@abcABC" + "." * 16 + "#" * 7, 6, 150), (part2, "@@@@abcAB.########", 6, 12)],
    ids=["one robot", "four robots"],
)
def test_vaults_with_loops_and_shared_tunnels(part, cells, width, tries):
    random = Random(18)
    for _ in range(tries):
        mixed = "".join(random.sample(cells, len(cells)))
        grid = parse("\n".join(mixed[at : at + width] for at in range(0, len(mixed), width)))
        if expected := step_by_step(grid):
            assert part(grid) == expected, mixed
        else:
            with pytest.raises(ValueError, match="never be reached"):
                part(grid)
