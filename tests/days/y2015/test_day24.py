import pytest

from sleigh_solutions.y2015.day24 import parse, part1


def test_a_first_group_is_not_enough():
    with pytest.raises(ValueError, match="cannot be split"):
        part1(parse("1\n3\n8"))


def test_equal_packages_are_not_tried_in_every_order():
    assert part1(parse("\n".join(["2"] * 60))) == 2**20
