import pytest

from sleigh_solutions.y2024 import day22_plain
from sleigh_solutions.y2024.day22 import part1, part2


@pytest.mark.parametrize("steps", [0, 1, 2, 3, 4, 5, 6000])  # The longest day repeats many sequences.
def test_days_of_any_length_agree_with_the_plain_variant(steps):
    buyers = [*range(5000, 5012), 2**32 - 1]
    assert part1(buyers, steps=steps) == day22_plain.part1(buyers, steps=steps)
    assert part2(buyers, steps=steps) == day22_plain.part2(buyers, steps=steps)
