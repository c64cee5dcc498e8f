import pytest

from sleigh_solutions.y2020.day16 import parse, part2


def test_columns_that_could_be_swapped_are_refused():
    rules = "departure gate: 1-3 or 5-9\ndeck: 1-5 or 8-9"
    with pytest.raises(ValueError, match="one option"):
        part2(parse(f"{rules}\n\nyour ticket:\n2,3\n\nnearby tickets:\n1,9"))
