import importlib

import pytest

from days.stored import examples_of

NAMES = [f"y{year}.day{day:02}" for year in (2021, 2024) for day in range(1, 26)]


@pytest.mark.parametrize("name", NAMES)
def test_each_part_has_an_example_and_no_answer_for_an_empty_input(name):
    day = importlib.import_module(f"sleigh_solutions.{name}")
    parts = {1} if name.endswith("25") else {1, 2}
    assert {part for example in examples_of(day) for part in example.answers} == parts
    with pytest.raises(ValueError):
        day.part1(day.parse(""))
