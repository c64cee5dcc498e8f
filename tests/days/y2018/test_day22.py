from sleigh_solutions.y2018 import day22_plain
from sleigh_solutions.y2018.day22 import FIRST_MARGIN, fastest, parse, part2


def test_the_fastest_route_may_leave_the_strip_that_is_searched_first():
    cave = parse("depth: 69\ntarget: 6,256")
    assert fastest(cave, FIRST_MARGIN) > part2(cave) == day22_plain.part2(cave)
