"""Radioisotope Thermoelectric Generators: elements are interchangeable, so search sorted pairs of floors.

A state is the elevator's floor and, for each element, the floors of its generator and its chip. Sorting those
pairs forgets the names, which leaves thousands of safe states out of millions.

The search is A*, guided by the steps that it would take if nothing could fry. A trip up carries two items and
a trip down brings one back, so n items take 2n - 3 crossings of the ceiling above them. That never
overestimates, and no move is ruled out on a hunch, so the answer is exact for any arrangement.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import combinations
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

FLOORS = ("first", "second", "third", "fourth")
TOP = len(FLOORS) - 1
ITEM = r"an? ([a-z]+)( generator|-compatible microchip)"
CONTENTS = rf"nothing relevant|{ITEM}(?:(?:, |,? and ){ITEM})*"
MOST_ELEMENTS = 16  # Real inputs have five, and the search grows quickly.

Pairs = tuple[tuple[int, int], ...]  # Each is the floor of a generator and the floor of its chip.
State = tuple[int, Pairs]


def parse(text: str) -> Pairs:
    like = "The first floor contains a tin generator."
    lines = match_lines(text, rf"The (\w+) floor contains ({CONTENTS})\.", like)
    if tuple(line[1] for line in lines) != FLOORS:
        raise ValueError("expected a line for each floor, from the first to the fourth")
    generators: dict[str, int] = {}
    chips: dict[str, int] = {}
    for floor, line in enumerate(lines):
        for element, kind in re.findall(ITEM, line[2]):
            floors = generators if kind == " generator" else chips
            if element in floors:
                raise ValueError(f"line {floor + 1}: there is a second {element}{kind}")
            floors[element] = floor
    if lone := generators.keys() ^ chips.keys():
        raise ValueError(f"expected both a generator and a microchip for {min(lone)}")
    if len(chips) > MOST_ELEMENTS:
        raise ValueError(f"expected at most {MOST_ELEMENTS} elements, found {len(chips)}")
    return tuple(sorted((generators[element], chips[element]) for element in chips))


def is_safe(pairs: Pairs) -> bool:
    irradiated = {generator for generator, _ in pairs}
    return irradiated.isdisjoint([chip for generator, chip in pairs if chip != generator])


def steps_at_least(state: State) -> int:
    elevator, pairs = state
    floors = [floor for pair in pairs for floor in pair]
    steps = below = 0
    for floor in range(TOP):
        below += floors.count(floor)
        if below:
            # An elevator that is above this ceiling must first come down, and bring an item with it.
            steps += 2 * below if elevator > floor else max(2 * below - 3, 1)
    return steps


def next_states(state: State) -> Iterator[State]:
    elevator, pairs = state
    floors = [floor for pair in pairs for floor in pair]
    # A load comes from two pairs at most, so a third pair that is like them adds no new choice.
    spare = {index for index in range(2, len(pairs)) if pairs[index] == pairs[index - 2]}
    items = [item for item, floor in enumerate(floors) if floor == elevator and item // 2 not in spare]
    for stop in (elevator + 1, elevator - 1):
        if 0 <= stop <= TOP:
            for load in (*combinations(items, 1), *combinations(items, 2)):
                moved = floors.copy()
                for item in load:
                    moved[item] = stop
                after = tuple(sorted(zip(moved[::2], moved[1::2], strict=True)))
                if is_safe(after):
                    yield stop, after


def fewest_steps(pairs: Pairs) -> int:
    if not is_safe(pairs):
        raise ValueError("a microchip is fried before the first step")
    start = (0, pairs)
    fewest = {start: 0}
    # Many states tie on the estimated total. Of those, the one that is nearest to the end goes first.
    queue = [(steps_at_least(start), steps_at_least(start), start)]
    while queue:
        total, left, state = heappop(queue)
        if left == 0:
            return total
        steps = fewest[state] + 1
        for after in next_states(state):
            if after not in fewest or steps < fewest[after]:
                fewest[after] = steps
                left = steps_at_least(after)
                heappush(queue, (steps + left, left, after))
    raise ValueError("there is no safe way to bring everything to the fourth floor")


def part1(pairs: Pairs) -> int:
    """Count the fewest steps that bring everything to the top floor."""
    return fewest_steps(pairs)


def part2(pairs: Pairs, *, extra_pairs: int = 2) -> int:
    """Count them with more generators and their chips on the first floor."""
    return fewest_steps(((0, 0),) * extra_pairs + pairs)


def fair_input(text: str) -> bool:
    """The first floor holds something, and its chips are shielded. The top floor is empty."""
    pairs = parse(text)
    floors = {floor for pair in pairs for floor in pair}
    return 0 in floors and TOP not in floors and is_safe(((0, 0), *pairs))


def random_input(random: "Random", size: int) -> str:
    elements = ("tin", "lead", "zinc", "gold", "neon")[:size]
    while True:
        floors: list[list[str]] = [[] for _ in FLOORS]
        for element in elements:
            for kind in (" generator", "-compatible microchip"):
                floors[random.randrange(TOP)].append(f"a {element}{kind}")
        lines = []
        for name, items in zip(FLOORS, floors, strict=True):
            listed = [", ".join(items[:-1]) + ",", items[-1]] if len(items) > 2 else items
            lines.append(f"The {name} floor contains {' and '.join(listed) or 'nothing relevant'}.")
        if fair_input(text := "\n".join(lines)):
            with suppress(ValueError):  # Some arrangements leave no safe way up.
                part1(parse(text))
                return text
