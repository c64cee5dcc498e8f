import pytest

from sleigh_solutions.y2025.day09 import parse, part2


@pytest.mark.parametrize(
    ("tiles", "message"),
    [("0,0 4,0 5,4 0,4", "line 2: expected the next"), ("0,2 6,2 6,0 3,0 3,5 0,5", "line 4: the loop runs")],
)
def test_a_broken_loop_is_refused(tiles, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(tiles.replace(" ", "\n")))
