from itertools import product

import pytest

from sleigh_solutions.y2019.day21 import RUNNING, WALKING


def strides_of(script, ahead):
    registers = dict(zip("ABCDEFGHI", ahead, strict=False), T=False, J=False)
    for operation, x, y in map(str.split, script):
        one, other = registers[x], registers[y]
        registers[y] = {"AND": one and other, "OR": one or other, "NOT": not one}[operation]
    return [4 if registers["J"] else 1]


def gets_over(hull, strides):
    return len(hull) <= 9 or (hull[0] and any(gets_over(hull[each:], strides) for each in strides(hull[1:])))


@pytest.mark.parametrize(("script", "length"), [(WALKING, 4), (RUNNING, 9)], ids=["walking", "running"])
def test_every_stretch_that_can_be_crossed_is_crossed(script, length):
    for stretch in product([False, True], repeat=length):
        hull = [*[True] * 5, *stretch, *[True] * 13]
        assert gets_over(hull, lambda ahead: strides_of(script, ahead)) == gets_over(hull, lambda _: [1, 4])
