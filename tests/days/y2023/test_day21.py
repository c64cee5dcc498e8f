from random import Random

import pytest

from sleigh.toolkit import SIDES
from sleigh_solutions.y2023.day21 import parse, part2


@pytest.mark.parametrize("seed", range(12))
def test_any_square_with_a_clear_rim_matches_walking_step_by_step(seed):
    random = Random(seed)
    width = random.randint(4, 9)
    rows = [["."] * width for _ in range(width)]
    for _ in range(width * width // 4):
        rows[random.randint(1, width - 2)][random.randint(1, width - 2)] = "#"
    x, y = random.randrange(width), random.randrange(width)
    rows[y][x] = "S"
    plots, steps = {(x, y)}, random.randint(25, 35)
    for _ in range(steps):
        plots = {(x + dx, y + dy) for x, y in plots for dx, dy in SIDES}
        plots = {(x, y) for x, y in plots if rows[y % width][x % width] != "#"}
    assert part2(parse("\n".join(map("".join, rows))), steps=steps) == len(plots)


def test_a_rock_on_the_rim_is_refused():
    with pytest.raises(ValueError, match="rim"):
        part2(parse(".#.\n.S.\n..."))
