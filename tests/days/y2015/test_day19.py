from random import Random

import pytest

from sleigh_solutions.y2015 import day19_plain
from sleigh_solutions.y2015.day19 import parse, part1, part2, random_input


def test_the_parser_finds_as_many_steps_as_grew_the_molecule():
    for size in range(1, 25):
        assert part2(parse(random_input(Random(size), size))) == size + 1


def test_a_molecule_with_the_right_atoms_in_the_wrong_order_is_refused():
    with pytest.raises(ValueError, match="cannot be made"):
        part2(parse("e => KU\nU => UV\n\nKVU"))


def test_replacements_may_go_round_in_a_circle():
    assert part2(parse("e => K\nK => U\nU => K\nU => VV\n\nVV")) == 3


def test_the_parser_finds_the_fewest_steps_where_counting_atoms_cannot():
    medicine = parse("e => KK\nK => KK\nK => KKKK\n\nKKKKKKKKK")
    assert (part1(medicine), part2(medicine)) == (2, 4)
    with pytest.raises(ValueError, match="shapes"):
        day19_plain.part2(medicine)
