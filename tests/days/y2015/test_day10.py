import pytest

from sleigh_solutions.y2015 import day10, day10_plain


@pytest.mark.parametrize("digits", ["22", "2111111111", "2333", "902221", "3331112"])
def test_a_start_need_not_be_one_of_conways_elements(digits):
    assert day10.part1(day10.parse(digits), steps=20) == day10_plain.part1(digits, steps=20)


def test_a_run_of_ten_is_refused():
    with pytest.raises(ValueError, match="more than nine"):
        day10.parse("2" + "1" * 10)
