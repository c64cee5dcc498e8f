import pytest

from sleigh_solutions.y2023.day08 import parse, part1, part2


def network(*walks):
    """Each walk names its nodes in order, and its last name is the node that it loops back to."""
    steps = [(names[at], names[at + 1]) for names in map(str.split, walks) for at in range(len(names) - 1)]
    return parse("L\n\n" + "\n".join(f"{node} = ({onward}, {node})" for node, onward in steps))


def test_a_ghost_may_arrive_only_before_its_cycle():
    assert part2(network("1A 1B 1Z 1C 1C", "2A 2Z 2Z")) == 2


def test_a_cycle_may_hold_several_goals():
    assert part2(network("1A 1Z 1B 1C 11Z 1A", "2A 2B 2Z 2A")) == 11


def test_ghosts_that_never_arrive_together_are_refused():
    with pytest.raises(ValueError, match="never"):
        part2(network("1A 1Z 1A", "2A 2B 2Z 2B"))


def test_arrivals_may_be_out_of_step():
    ghosts = network("AAA ZZZ BBB CCC ZZZ", "DDA EEE FFF GGZ HHH EEE")
    assert (part1(ghosts), part2(ghosts)) == (1, 7)
