import random

import pytest

from sleigh_solutions.y2024 import day14
from sleigh_solutions.y2024.day14 import parse, part2


def triangle(x, y, rows):
    return [(x + across, y + row) for row in range(rows) for across in range(-row, row + 1)]


def scatter(rng, picture, strays, second, width=101, height=103):
    """Write robots that draw `picture` at `second`, among some strays."""
    lines = []
    for x, y in picture + [(rng.randrange(width), rng.randrange(height)) for _ in range(strays)]:
        dx, dy = rng.randint(-99, 99), rng.randint(-99, 99)
        lines.append(f"p={(x - dx * second) % width},{(y - dy * second) % height} v={dx},{dy}")
    return "\n".join(lines)


@pytest.mark.parametrize(("x", "y", "second"), [(16, 0, 0), (84, 86, 10402), (50, 43, 5000), (16, 86, 101)])
def test_the_tree_is_found_anywhere_at_any_time(x, y, second):
    assert part2(parse(scatter(random.Random(x), triangle(x, y, 17), 211, second))) == second


def test_a_crowd_is_not_a_picture():
    rng = random.Random(14)
    crowd = [(rng.randrange(31), rng.randrange(33)) for _ in range(350)]
    for text in scatter(rng, crowd, 150, 77), scatter(rng, [], 500, 0):
        with pytest.raises(ValueError, match="never gather"):
            part2(parse(text))


def test_frame_n_is_the_room_after_n_seconds():
    film = list(day14.frames(parse("p=0,0 v=1,-1"), width=3, height=2))
    assert len(film) == 6
    assert (film[0], film[1], film[-1]) == (["...", ".#."], ["..#", "..."], ["#..", "..."])
