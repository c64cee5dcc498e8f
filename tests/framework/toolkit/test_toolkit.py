import doctest
import random

import pytest

from sleigh.toolkit import (
    arrays,
    blocks,
    cheapest_first,
    cycles,
    distances,
    first_alignment,
    grids,
    int_list,
    intervals,
    match_lines,
    paths,
    text,
)


@pytest.mark.parametrize("module", [arrays, cycles, grids, intervals, paths, text])
def test_the_docstrings_are_true(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


def test_errors_name_what_is_wrong():
    with pytest.raises(ValueError, match=r"line 6: .* '1', found '٣'"):
        match_lines("1\n٣", r"\d", like="1", first_line=5)
    with pytest.raises(ValueError, match=r"line 3: .* '1_0'"):
        int_list("1\n2\n1_0")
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


@pytest.mark.parametrize("seed", range(30))
def test_the_cheapest_costs_are_those_that_no_move_improves(seed):
    rng = random.Random(seed)
    graph = {place: [(rng.randrange(4), rng.randrange(12)) for _ in range(3)] for place in range(12)}
    expected = {0: 0}
    for _ in graph:
        for place, cost in list(expected.items()):
            for price, onward in graph[place]:
                expected[onward] = min(expected.get(onward, 999), cost + price)
    found = list(cheapest_first([0], graph.get))
    assert sorted(found) == sorted((cost, place) for place, cost in expected.items())
    assert [cost for cost, _ in found] == sorted(expected.values())


@pytest.mark.parametrize("seed", range(30))
def test_an_alignment_is_the_first_number_that_fits(seed):
    rng = random.Random(seed)
    number, moduli = rng.randrange(5000), [rng.randint(1, 12) for _ in range(3)]
    first = next(n for n in range(5000) if all((n - number) % modulus == 0 for modulus in moduli))
    assert first_alignment((number % modulus, modulus) for modulus in moduli) == first
