"""Rambunctious Recitation: all that matters about a number is the turn on which it was last spoken.

Read the plain variant first: it keeps the last turns in one dict.

This is Van Eck's sequence, for which no shortcut is known. Nor can turns be taken in batches: each number
says where to look for the next, and one wrong guess would put every later age out. So all the turns are
played, and what can be saved is the time spent waiting for memory.

An age is less than the number of turns, so the last turns fit in a table that is indexed by the number. At
four bytes each that is a fraction of the size of a list or a dict. About half of the numbers spoken are
small, though, and those few entries are kept in a list, which Python indexes faster.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import int_list, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

SMALL = 4096
NEVER = 0


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"\d{1,7}(?:,\d{1,7})*", like="4,0,11")
    return int_list(text, ",")


def spoken_on(starting: list[int], turns: int) -> int:
    if turns < 1:
        raise ValueError(f"turns must be 1 or more, not {turns}")
    if turns <= len(starting):
        return starting[turns - 1]
    small = [NEVER] * SMALL
    # A memoryview hands out plain integers, which are much quicker to work with than numpy's own.
    large = np.full(max(turns, *starting) + 1, NEVER, np.uint32).data
    for turn, number in enumerate(starting[:-1], start=1):
        (small if number < SMALL else large)[number] = turn
    number = starting[-1]
    for turn in range(len(starting), turns):
        if number < SMALL:
            last = small[number]
            small[number] = turn
        else:
            last = large[number]
            large[number] = turn
        number = turn - last if last else 0
    return number


def part1(starting: list[int], *, turns: int = 2020) -> int:
    """Find the number spoken on the last turn."""
    return spoken_on(starting, turns)


def part2(starting: list[int], *, turns: int = 30_000_000) -> int:
    """Find it for a much longer game."""
    return spoken_on(starting, turns)


def fair_input(text: str, *, turns: int = 2020) -> bool:
    """There are several starting numbers, all different and one of them 0. The game is long beside them."""
    starting = parse(text)
    return 0 in starting and 1 < len(set(starting)) == len(starting) < turns and max(starting) < turns


def random_input(random: "Random", size: int, *, turns: int = 2020) -> str:
    """Choose the starting numbers. The 0 may be anywhere, even last."""
    others = range(1, max(min(turns, 21), 2))
    starting = [0, *random.sample(others, max(min(size, 6, turns - 2), 1))]
    random.shuffle(starting)
    return ",".join(map(str, starting))
