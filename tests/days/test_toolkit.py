import doctest
import random

import pytest

from sleigh import toolkit
from sleigh.toolkit import blocks, distances, match_lines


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
def test_distances_are_the_shortest(seed):
    rng = random.Random(seed)
    graph = {place: rng.sample(range(12), 2) for place in range(12)}
    expected, reached = {}, {0}
    for steps in graph:
        expected = dict.fromkeys(reached, steps) | expected
        reached = {onward for place in reached for onward in graph[place]}
    assert distances(0, graph.get) == expected
