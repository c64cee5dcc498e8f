import pytest

from sleigh_solutions.y2017.day13 import parse, part2


def test_many_unrelated_periods_do_not_fill_the_sieve():
    assert part2({depth: depth + 2 for depth in range(0, 100, 2)}) == 1


@pytest.mark.parametrize("text", ["3: 1", "0: 2\n1: 3\n3: 3"])
def test_a_firewall_that_always_catches_is_refused(text):
    with pytest.raises(ValueError, match="every delay"):
        part2(parse(text))
