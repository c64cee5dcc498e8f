import pytest

from sleigh_solutions.y2018.day15 import parse, part1


def test_enemies_that_can_never_meet_are_refused():
    with pytest.raises(ValueError, match="never ends"):
        part1(parse("E.#.G"))
