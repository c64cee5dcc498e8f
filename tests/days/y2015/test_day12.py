import pytest

from sleigh_solutions.y2015.day12 import parse, part1


def test_a_null_is_refused_and_does_not_hide_its_object():
    with pytest.raises(ValueError, match="found null"):
        part1(parse('{"a":null,"b":7}'))
