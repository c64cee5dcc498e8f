"""Sonar Sweep: two windows in a row share all their depths but one each, so nothing needs adding up.

`b + c + d` exceeds `a + b + c` just when `d` exceeds `a`. Part 1 is the same with a window of one.
"""

from itertools import pairwise
from operator import lt
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    return int_list(text)


def increases(depths: list[int], window: int) -> int:
    return sum(map(lt, depths, depths[window:]))


def part1(depths: list[int]) -> int:
    """Count the depths that exceed the one before."""
    return increases(depths, window=1)


def part2(depths: list[int]) -> int:
    """Count the sums of three depths that exceed the sum before."""
    return increases(depths, window=3)


def fair_input(text: str) -> bool:
    """The depths are positive, none equals the one before, and there are enough of them for two windows."""
    depths = parse(text)
    return len(depths) >= 4 and min(depths) > 0 and all(one != other for one, other in pairwise(depths))


def random_input(random: "Random", size: int) -> str:
    """Make depths around 10, so that windows tie and the numbers differ in length."""
    depths = [random.randint(7, 12)]
    for _ in range(size + 2):
        depths.append(random.choice([depth for depth in range(7, 13) if depth != depths[-1]]))
    return "\n".join(map(str, depths))
