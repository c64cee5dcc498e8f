import pytest

from sleigh_solutions.y2023.day24 import parse, part1, part2


@pytest.mark.parametrize(
    ("other", "crossings"),
    [
        ("6, 6, 0 @ -2, -2, 0", 1),  # It comes head on.
        ("6, 6, 0 @ 3, 3, 0", 1),  # It leads the way.
        ("3, 3, 0 @ -1, -1, 0", 0),  # They are back to back.
        ("10, 10, 0 @ 1, 1, 0", 0),  # They share a path only beyond the area.
        ("4, 5, 0 @ 1, 1, 0", 0),  # They run side by side.
    ],
)
def test_parallel_paths_meet_only_where_they_overlap(other, crossings):
    assert part1(parse(f"4, 4, 0 @ 1, 1, 0\n{other}"), low=0, high=9) == crossings


def test_a_crossing_that_floats_would_round_into_the_area_is_outside():
    far = 10**17
    assert part1(parse(f"{far}, 0, 0 @ 1, 3, 0\n0, 1, 0 @ 1, 0, 0"), low=0, high=far) == 0


def test_hailstones_that_leave_the_throw_open_are_refused():
    with pytest.raises(ValueError, match="too alike"):
        part2(parse("\n".join(f"{x}, {2 * x}, 5 @ 1, 1, 1" for x in range(5))))
