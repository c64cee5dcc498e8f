from random import Random

import numpy as np
import pytest

from sleigh_solutions.y2018.day23 import parse, part2


@pytest.mark.parametrize("seed", range(12))
def test_a_crowded_swarm_matches_trying_every_point(seed):
    random = Random(seed)
    bots = [(*random.choices(range(-4, 5), k=3), random.randint(0, 5)) for _ in range(8)]
    xs, ys, zs = np.ogrid[-4:5, -4:5, -4:5]  # Beyond this cube, a step inwards is closer to everything.
    in_range = sum(abs(xs - x) + abs(ys - y) + abs(zs - z) <= radius for x, y, z, radius in bots)
    nearest = (abs(xs) + abs(ys) + abs(zs))[in_range == in_range.max()].min()
    assert part2(parse("\n".join("pos=<{},{},{}>, r={}".format(*bot) for bot in bots))) == nearest
