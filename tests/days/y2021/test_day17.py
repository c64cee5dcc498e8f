import random

import pytest

from sleigh_solutions.y2021.day17 import parse, part1, part2


def plain(text):
    """Fly every probe that is not absurdly fast."""
    left, right, bottom, top = parse(text)
    far = max(map(abs, (left, right, bottom, top))) + 2
    heights = []
    for launch_x in range(min(left, 0), max(right, 0) + 1):
        for launch_y in range(-far, far + 1):
            x, y, dx, dy, highest, hit = 0, 0, launch_x, launch_y, 0, False
            while dy >= 0 or y >= bottom:
                x, y, dx, dy = x + dx, y + dy, dx - (dx > 0) + (dx < 0), dy - 1
                highest = max(highest, y)
                hit |= left <= x <= right and bottom <= y <= top
            if hit:
                heights.append(highest)
    return max(heights), len(heights)


def test_agrees_with_the_plain_method_on_every_side():
    rng = random.Random(17)
    for _ in range(60):
        left, bottom = rng.randint(-16, 14), rng.randint(-12, 10)
        right, top = left + rng.choice([0, 1, 2, 7]), bottom + rng.choice([0, 1, 3, 9])
        text = f"target area: x={left}..{right}, y={bottom}..{top}"
        if bottom <= 0 <= top and any(abs(x) in (0, 1, 3, 6, 10, 15, 21) for x in range(left, right + 1)):
            for part in part1, part2:
                with pytest.raises(ValueError, match="endlessly many"):
                    part(parse(text))
        else:
            assert (part1(parse(text)), part2(parse(text))) == plain(text), text
