from itertools import combinations_with_replacement, product

import pytest

from sleigh.toolkit import distances
from sleigh_solutions.y2016.day11 import fewest_steps, is_safe


def moves(state):
    """Try every load, and keep the elements apart."""
    elevator, floors = state
    here = [item for item, floor in enumerate(floors) if floor == elevator]
    for load, stop in product(combinations_with_replacement(here, 2), (elevator - 1, elevator + 1)):
        after = tuple(stop if item in load else floor for item, floor in enumerate(floors))
        generators, chips = after[::2], after[1::2]
        shielded = (
            chip == own or chip not in generators for own, chip in zip(generators, chips, strict=True)
        )
        if 0 <= stop <= 3 and all(shielded):
            yield stop, after


@pytest.mark.parametrize("elements", [1, 2, 3])
def test_every_safe_arrangement_agrees_with_a_plain_search(elements):
    # Every move can be undone, so one search from the end measures all the starts.
    steps = distances((3, (3, 3) * elements), moves)
    for pairs in filter(is_safe, combinations_with_replacement(product(range(3), repeat=2), elements)):
        if expected := steps.get((0, sum(pairs, ()))):
            assert fewest_steps(pairs) == expected, pairs
        else:
            with pytest.raises(ValueError, match="no safe way"):
                fewest_steps(pairs)


def test_a_start_that_fries_a_chip_is_refused():
    with pytest.raises(ValueError, match="fried"):
        fewest_steps(((0, 0), (1, 0)))
