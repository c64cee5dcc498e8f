from itertools import combinations

import pytest

from sleigh_solutions.y2023.day25 import fair_input, parse, part1


def wiring(groups, bridges):
    """Wire each group's letters all to one another, and add the bridges."""
    wires = [pair for group in groups.split() for pair in combinations(group, 2)] + bridges.split()
    return parse("\n".join(f"{one}: {other}" for one, other in wires))


def test_the_wires_to_cut_may_share_a_component():
    assert part1(wiring("abcde fghijk", "af ag ah")) == 30


def test_a_wire_that_is_listed_from_both_ends_is_one_wire():
    once = wiring("abcde fghijk", "af bg ch")
    text = "\n".join(f"{name * 3}: {' '.join(other * 3 for other in once[name])}" for name in once)
    assert part1(parse(text)) == 30
    assert not fair_input(text)  # Real inputs list it once, and solutions may count on that.


@pytest.mark.parametrize("text", ["a: a", "a: b b", "a: b\nb: a a"])
def test_a_component_may_not_list_itself_or_another_twice(text):
    with pytest.raises(ValueError, match="itself, or another component twice"):
        parse(text)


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
