import pytest

from sleigh_solutions.y2015.day23 import fair_input, parse, part1


def test_an_endless_program_is_refused():
    with pytest.raises(ValueError, match="does not end"):
        part1(parse("inc a\njmp -1"))


def test_a_jump_to_before_the_start_ends_the_program():
    assert part1(parse("inc b\njmp -2\ninc b")) == 1


@pytest.mark.parametrize("text", ["inc a\nhlf a", "inc b\njmp -2", "jmp +5", "inc b\njmp -1"])
def test_an_odd_half_a_wild_jump_or_an_endless_loop_is_unfair(text):
    assert not fair_input(text)
