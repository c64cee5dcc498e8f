import pytest

from sleigh_solutions.y2025.day09 import fair_input, parse, part2


def test_a_slanting_edge_is_refused():
    with pytest.raises(ValueError, match="line 2: expected the next"):
        part2(parse("0,0\n4,0\n5,4\n0,4"))


@pytest.mark.parametrize(
    ("tiles", "area"),
    [
        pytest.param("0,0 4,0 4,0 4,4 0,4", 5 * 5, id="repeats a tile"),
        pytest.param("0,0 6,0 4,0 4,4 0,4", 5 * 5, id="doubles back"),
        pytest.param("0,2 6,2 6,0 3,0 3,5 0,5", 4 * 4, id="crosses itself"),
    ],
)
def test_an_untidy_loop_has_an_answer_but_makes_no_example(tiles, area):
    text = tiles.replace(" ", "\n")
    assert part2(parse(text)) == area
    assert not fair_input(text)
