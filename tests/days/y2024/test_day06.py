import random

import pytest

from sleigh_solutions.y2024 import day06_plain
from sleigh_solutions.y2024.day06 import parse, part1, part2


def test_crowded_maps_of_any_shape_agree_with_the_plain_variant():
    rng = random.Random(6)
    for _ in range(200):
        width, height = rng.randint(1, 10), rng.randint(1, 10)
        cells = rng.choices(rng.choice(["#.", "#..", "#...."]), k=width * height)
        cells[rng.randrange(len(cells))] = "^"
        text = "\n".join("".join(cells[start : start + width]) for start in range(0, len(cells), width))
        lab = day06_plain.parse(text)
        if day06_plain.patrol(lab) is None:
            with pytest.raises(ValueError, match="never leaves"):
                parse(text)
        else:
            assert part1(parse(text)) == day06_plain.part1(lab), text
            assert part2(parse(text)) == day06_plain.part2(lab), text
