import pytest

from sleigh_solutions.y2025.day10 import parse, part2


def test_half_presses_do_not_count():
    with pytest.raises(ValueError, match="line 1: no presses"):
        part2(parse("[##.] (0,1) (1,2) (0,2) {1,1,1}"))


def test_counters_may_be_of_any_size():
    assert part2(parse(f"[#.] (0) (1) (0,1) {{{2**70},{2**70 - 1}}}")) == 2**70
