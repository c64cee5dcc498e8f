"""Radioisotope Thermoelectric Generators: search breadth first, and let states forget the elements' names.

A state is the elevator's floor and, for each element, the floors of its generator and its chip. Sorting those
pairs makes one state of all that differ only in the names. Floors count from 0.
"""

from collections import deque
from collections.abc import Iterator
from itertools import combinations

from sleigh_solutions.y2016.day11 import TOP, Pairs, State, is_safe
from sleigh_solutions.y2016.day11 import parse as parse


def next_states(state: State) -> Iterator[State]:
    elevator, pairs = state
    floors = [floor for pair in pairs for floor in pair]  # Generators and chips take turns in this list.
    items = [item for item, floor in enumerate(floors) if floor == elevator]
    stops = [stop for stop in (elevator + 1, elevator - 1) if 0 <= stop <= TOP]
    for load in (*combinations(items, 1), *combinations(items, 2)):
        for stop in stops:
            moved = [stop if item in load else floor for item, floor in enumerate(floors)]
            after = tuple(sorted(zip(moved[::2], moved[1::2], strict=True)))
            if is_safe(after):
                yield stop, after


def fewest_steps(pairs: Pairs) -> int:
    if not is_safe(pairs):
        raise ValueError("a microchip is fried before the first step")
    start = (0, pairs)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if all(pair == (TOP, TOP) for pair in state[1]):
            return steps[state]
        for after in next_states(state):
            if after not in steps:
                steps[after] = steps[state] + 1
                queue.append(after)
    raise ValueError("there is no safe way to bring everything to the fourth floor")


def part1(pairs: Pairs) -> int:
    """Count the fewest steps that bring everything to the top floor."""
    return fewest_steps(pairs)


def part2(pairs: Pairs, *, extra_pairs: int = 2) -> int:
    """Count them with more generators and their chips on the first floor."""
    return fewest_steps(((0, 0),) * extra_pairs + pairs)
