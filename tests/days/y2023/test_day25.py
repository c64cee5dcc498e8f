from itertools import combinations

import pytest

from sleigh_solutions.y2023.day25 import parse, part1


def wiring(groups, bridges):
    """Wire each group's letters all to one another, and add the bridges."""
    wires = [pair for group in groups.split() for pair in combinations(group, 2)] + bridges.split()
    return parse("\n".join(f"{one}: {other}" for one, other in wires))


def test_the_wires_to_cut_may_share_a_component():
    assert part1(wiring("abcde fghijk", "af ag ah")) == 30


@pytest.mark.parametrize(
    ("groups", "bridges", "complaint"),
    [
        ("abcde fghij", "af bg", "fewer than 3"),
        ("abcde fghij", "af bg ch di", "no 3 wires"),
        ("abcde fghij klmno", "af bg ch hk il jm", "several ways"),
    ],
)
def test_anything_but_one_cut_of_three_is_refused(groups, bridges, complaint):
    with pytest.raises(ValueError, match=complaint):
        part1(wiring(groups, bridges))
