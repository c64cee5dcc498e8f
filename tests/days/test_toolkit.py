import doctest
import random

import pytest

from sleigh import toolkit
from sleigh.toolkit import blocks, cheapest, distances, match_lines


@pytest.mark.parametrize("module", [toolkit.grids, toolkit.paths, toolkit.text])
def test_the_docstrings_are_true(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


def test_errors_name_what_is_wrong():
    with pytest.raises(ValueError, match=r"line 6: .* '1', found '٣'"):
        match_lines("1\n٣", r"\d", like="1", first_line=5)
    with pytest.raises(ValueError, match="expected 2 blocks"):
        blocks("a", count=2)


@pytest.mark.parametrize("seed", range(30))
def test_both_searches_agree_when_each_move_costs_one(seed):
    rng = random.Random(seed)
    graph = {place: rng.sample(range(12), 2) for place in range(12)}
    steps = distances(0, graph.get)
    for goal in graph:
        assert cheapest(0, goal, lambda place: [(1, onward) for onward in graph[place]]) == steps.get(goal)
