import pytest

from sleigh_solutions.y2023.day20 import parse, part1, part2

COUNT_TO_FIVE = "broadcaster -> a\n%a -> hub, b\n%b -> c\n%c -> hub\n&hub -> b, a, not\n&not -> go\n&go -> rx"


def test_the_period_is_read_from_the_wires():
    assert part2(parse(COUNT_TO_FIVE)) == 5


@pytest.mark.parametrize(
    ("wire", "changed"),
    [("b, a, not", "a, not"), ("b, a, not", "b, a, c, not"), ("&not", "%not"), ("%b -> c", "%b -> c, go")],
)
def test_a_miswired_counter_is_refused(wire, changed):
    with pytest.raises(ValueError, match="binary counters"):
        part2(parse(COUNT_TO_FIVE.replace(wire, changed)))


def test_pulses_that_never_stop_are_refused():
    with pytest.raises(ValueError, match="do not die down"):
        part1(parse("broadcaster -> a\n&a -> a"))
