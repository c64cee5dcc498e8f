import pytest

from sleigh_solutions.y2017.day07 import fair_input, parse, part2


def test_the_disc_below_decides_between_a_pair():
    tower = "d (1) -> e, b, f\nb (2) -> a, c\na (5)\nc (8)\ne ({0})\nf ({0})"
    assert [part2(parse(tower.format(weight))) for weight in (12, 18)] == [5, 8]


BAD = {
    "either of a pair": ("a (1) -> b, c\nb (2)\nc (3)", "found 2"),
    "balanced": ("a (1) -> b, c\nb (2)\nc (2)", "found 0"),
    "two wrong": ("a (1) -> b, c, d\nb (2)\nc (3)\nd (4)", "found 0"),
    "unknown": ("b (2)\na (1) -> b, c", "line 2: c is unknown"),
    "a ring": ("a (1)\nb (1) -> c\nc (1) -> b", "single tower"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_a_fair_tower_has_one_program_that_is_too_heavy_and_holds_a_disc():
    tower = "d (1) -> e, b, f\nb ({}) -> a, c\na ({})\nc (4)\ne ({})\nf (12)"
    assert fair_input(tower.format(6, 4, 12))
    assert not any(fair_input(tower.format(*weights)) for weights in [(2, 4, 12), (4, 6, 12), (4, 4, 15)])
