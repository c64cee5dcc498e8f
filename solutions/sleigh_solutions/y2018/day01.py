"""Chronal Calibration: every pass over the list repeats the first one, moved along by the list's sum.

Call that sum the drift. Unless the first pass already has a repeat, one of its frequencies must drift onto
another, so the two leave the same remainder when divided by the drift. Sorting the frequencies by their
remainders puts each one beside the next that it will meet, and no further pass needs to be made.
"""

from contextlib import suppress
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    return int_list(text.replace(", ", ","), "," if "," in text else "\n")  # The examples use commas.


def part1(changes: list[int]) -> int:
    """Find the frequency after all the changes."""
    return sum(changes)


def part2(changes: list[int]) -> int:
    """Find the first frequency that is reached twice."""
    reached_at: dict[int, int] = {}
    for step, frequency in enumerate(accumulate(changes, initial=0)):
        if frequency in reached_at:
            return frequency
        reached_at[frequency] = step

    drift = sum(changes)
    del reached_at[drift]  # It belongs to the second pass.
    in_line = sorted(reached_at, key=lambda frequency: (frequency % drift, frequency // drift))
    meetings = []
    for behind, ahead in pairwise(in_line):
        passes, miss = divmod(ahead - behind, drift)
        if not miss:
            meetings.append((passes, reached_at[behind], ahead))
    if not meetings:
        raise ValueError("no frequency is ever reached twice")
    _, _, frequency = min(meetings)
    return frequency


def fair_input(text: str) -> bool:
    """There are several changes, each on its own line with a sign, and none of them is zero."""
    changes = parse(text)
    return len(changes) > 1 and all(changes) and text == "\n".join(f"{change:+}" for change in changes)


def random_input(random: "Random", size: int) -> str:
    """Make a few changes that lead to a repeat, often only after several passes."""
    while True:
        most = random.choice([4, 19]) * size
        changes = [random.choice([-1, 1]) * random.randint(1, most) for _ in range(size + 2)]
        with suppress(ValueError):
            part2(changes)
            return "\n".join(f"{change:+}" for change in changes)
