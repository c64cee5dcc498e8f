import pytest

from days.stored import confirm, examples_of
from sleigh_solutions.y2021 import day01


@pytest.mark.parametrize("plain", [lambda text, part: -1, lambda text: (-1, -1)], ids=["by part", "both"])
def test_a_method_that_disagrees_does_not_confirm_an_example(plain):
    with pytest.raises(AssertionError, match="the plain method gives"):
        confirm(examples_of(day01)[0], plain)
