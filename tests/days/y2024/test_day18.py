import random

import pytest

from sleigh_solutions.y2024.day18 import parse, part2


def steps_to_exit(lines, size):
    safe = {(x, y) for x in range(size) for y in range(size) if f"{x},{y}" not in lines}
    frontier, steps = safe & {(0, 0)}, 0
    while frontier and (size - 1, size - 1) not in frontier:
        safe -= frontier
        frontier = safe & {
            near for x, y in frontier for near in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        }
        steps += 1
    return steps if frontier else None


def test_flooding_backwards_agrees_with_a_search_after_each_byte():
    rng = random.Random(18)
    for _ in range(100):
        size = rng.randint(1, 7)
        lines = [f"{rng.randrange(size)},{rng.randrange(size)}" for _ in range(rng.randint(1, 30))]
        cuts = (line for n, line in enumerate(lines, start=1) if steps_to_exit(lines[:n], size) is None)
        falling = parse("\n".join(lines))
        if byte := next(cuts, None):
            assert part2(falling, size=size) == byte, lines
        else:
            with pytest.raises(ValueError, match="no byte"):
                part2(falling, size=size)
