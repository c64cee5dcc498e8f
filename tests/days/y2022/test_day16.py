from functools import cache
from random import Random

import pytest

from sleigh_solutions.y2022.day16 import START, parse, part1, part2, random_input, read_scan


@pytest.mark.parametrize("seed", range(6))
def test_both_parts_match_trying_every_move_in_every_minute(seed):
    text, minutes = random_input(Random(seed), 4), 5 + seed
    flows, tunnels = read_scan(text)

    @cache
    def most(at, left, opened, helpers):
        if not left:
            return most(START, minutes, opened, helpers - 1) if helpers else 0
        options = [most(onward, left - 1, opened, helpers) for onward in tunnels[at]]
        if flows[at] and at not in opened:
            options.append(flows[at] * (left - 1) + most(at, left - 1, opened | {at}, helpers))
        return max(options)

    for helpers, part in enumerate([part1, part2]):
        assert part(parse(text), minutes=minutes) == most(START, minutes, frozenset(), helpers)
