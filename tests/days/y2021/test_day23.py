import pytest

from sleigh_solutions.y2021.day23 import parse, part1, part2


def diagram(*rows):
    first, *others = ("#".join(row) for row in rows)
    return "\n".join(
        ["#" * 13, "#...........#", f"###{first}###", *(f"  #{row}#" for row in others), "  #########"]
    )


def test_part_2_is_part_1_unfolded():
    assert part2(parse(diagram("DCAB", "CDBA"))) == part1(parse(diagram("DCAB", "DCBA", "DBAC", "CDBA")))


def test_the_deepest_rooms():
    assert part1(parse(diagram("BACD", *["ABCD"] * 7))) == part1(parse(diagram("BACD")))


def test_a_burrow_without_a_plan_is_refused():
    with pytest.raises(ValueError, match="deadlock"):
        part2(parse(diagram(*["ABCD"] * 5, "DCBA")))
