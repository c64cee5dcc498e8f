import pytest

from sleigh_solutions.y2018.day24 import GROUP, parse, part1, part2


def test_a_stalemate_is_no_win_at_any_boost():
    group = GROUP.format(5, 10, "(immune to fire) ", 3, "fire", "{}")
    groups = parse(f"Immune System:\n{group.format(1)}\n\nInfection:\n{group.format(2)}")
    with pytest.raises(ValueError, match="stalemate"):
        part1(groups)
    with pytest.raises(ValueError, match="no boost"):
        part2(groups, most_boost=50)
