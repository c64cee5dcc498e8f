import pytest

from sleigh_solutions.y2016.day22 import parse, part1, part2

NODES = {".": (20, 15), "_": (20, 0), "#": (90, 85), "o": (40, 15)}


def cluster(picture):
    nodes = [(x, y, *NODES[mark]) for y, row in enumerate(picture.split()) for x, mark in enumerate(row)]
    lines = (f"/dev/grid/node-x{x}-y{y} {size}T {used}T {size - used}T 0%" for x, y, size, used in nodes)
    return parse("\n".join(lines))


def test_the_hole_may_have_to_go_a_long_way_round():
    # The hole takes 8 moves to get ahead of the goal, and one more to trade, for each of three trades.
    assert part2(cluster(".... .##_ ....")) == 3 * 9


def test_a_goal_that_is_walled_off_is_refused():
    with pytest.raises(ValueError, match="cannot reach"):
        part2(cluster(".#.. .#._"))


def test_a_node_with_room_for_two_suits_only_part_1():
    roomy = cluster("... o._")
    assert part1(roomy) == 5 + 4
    with pytest.raises(ValueError, match="node-x0-y1 is neither"):
        part2(roomy)
